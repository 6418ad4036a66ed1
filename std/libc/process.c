// What musl's start-up code and loader would supply, and what happens as a program ends.

#include <fenv.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include "libc.h"
#include "pthread_impl.h"
#include "stdio_impl.h"

_Bool __ironjar_isProgram(void);

_Thread_local struct __pthread __ironjar_thread = {.locale = &libc.global_locale};

const char __utc[] = "UTC";

const char *__tm_to_tzname(const struct tm *time) {
    return time->__tm_zone ? time->__tm_zone : "";
}

// There is no other locale.
char *setlocale(int category, const char *name) {
    return !name || !*name || !strcmp(name, "C") || !strcmp(name, "POSIX") ? "C" : 0;
}

// The JVM has no other mode.
int fegetround(void) {
    return FE_TONEAREST;
}

// A crate's own constructors have 101 or more.
__attribute__((constructor(100))) static void start(void) {
    libc.threaded = 1;
    libc.page_size = 4096;
    stdin->lock = stdout->lock = stderr->lock = 0;
    // A library has no end at which to flush.
    if (!__ironjar_isProgram()) {
        stdout->buf_size = 0;
    }
}

void __ironjar_finishC(void) {
    __funcs_on_exit();
    __stdio_exit();
}
