// The linker compiles `setjmp` in place. `c_frames` in backend/lower says how the two meet.

#include <setjmp.h>

_Noreturn void __ironjar_raise(char *exception);

void longjmp(jmp_buf buffer, int result) {
    ((long *)buffer)[3] = result ? result : 1;
    __ironjar_raise((char *)buffer + 1);
}

weak_alias(longjmp, _longjmp);
weak_alias(longjmp, siglongjmp);
