// The locks of streams are std's, which refuse a caller once their owner's call was abandoned.

#include "stdio_impl.h"

void __ironjar_lockAgain(void *lock);
_Bool __ironjar_tryLockAgain(void *lock);
void __ironjar_unlockOnce(void *lock);

// It takes the place of two pointers, which only musl's own locks use.
#define LOCK_OF(stream) (&(stream)->prev_locked)

void flockfile(FILE *stream) {
    __ironjar_lockAgain(LOCK_OF(stream));
}

int ftrylockfile(FILE *stream) {
    return !__ironjar_tryLockAgain(LOCK_OF(stream));
}

void funlockfile(FILE *stream) {
    __ironjar_unlockOnce(LOCK_OF(stream));
}

int __lockfile(FILE *stream) {
    flockfile(stream);
    return 1;
}

void __unlockfile(FILE *stream) {
    funlockfile(stream);
}

int fgetc(FILE *stream) {
    FLOCK(stream);
    int byte = getc_unlocked(stream);
    FUNLOCK(stream);
    return byte;
}

int fputc(int byte, FILE *stream) {
    FLOCK(stream);
    int written = putc_unlocked(byte, stream);
    FUNLOCK(stream);
    return written;
}

weak_alias(fgetc, getc);
weak_alias(fputc, putc);

int getchar(void) {
    return fgetc(stdin);
}

int putchar(int byte) {
    return fputc(byte, stdout);
}
