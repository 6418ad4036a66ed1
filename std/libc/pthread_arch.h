// Threads are std's. Of musl's record of one, only the locale is used.

extern _Thread_local struct __pthread __ironjar_thread;

#define __get_tp() (&__ironjar_thread)
