// What musl asks of a kernel, or of itself by another name, answered by the functions in std.

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

// A kernel leaves errno alone.
#define SYSTEM_CALL(name, call) \
    long __ironjar_sys_##name(long a, long b, long c, long d, long e, long f) { \
        int before = errno; \
        long result = call; \
        result = result == -1 ? -errno : result; \
        errno = before; \
        return result; \
    }

static long seek(int descriptor, off_t offset, off_t *result, int origin) {
    off_t position = lseek(descriptor, offset, origin);
    return position < 0 ? -1 : (*result = position, 0);
}

SYSTEM_CALL(open, open((char *)a, b, (int)c))
SYSTEM_CALL(close, close(a))
SYSTEM_CALL(read, read(a, (void *)b, c))
SYSTEM_CALL(readv, readv(a, (void *)b, c))
SYSTEM_CALL(writev, writev(a, (void *)b, c))
SYSTEM_CALL(_llseek, seek(a, b << 32 | c & 0xffffffff, (off_t *)d, e))
SYSTEM_CALL(fcntl, fcntl(a, b, c))
SYSTEM_CALL(ioctl, ioctl(a, b, c))
SYSTEM_CALL(unlink, unlink((char *)a))
SYSTEM_CALL(rmdir, rmdir((char *)a))
SYSTEM_CALL(readlink, readlink((char *)a, (char *)b, c))

int dup3(int, int, int);

int __dup3(int descriptor, int target, int flags) {
    return dup3(descriptor, target, flags);
}

off_t __lseek(int descriptor, off_t offset, int origin) {
    return lseek(descriptor, offset, origin);
}

int __clock_gettime(clockid_t clock, struct timespec *result) {
    return clock_gettime(clock, result);
}

struct tm *__gmtime_r(const time_t *moment, struct tm *result) {
    return gmtime_r(moment, result);
}

struct tm *__localtime_r(const time_t *moment, struct tm *result) {
    return localtime_r(moment, result);
}
