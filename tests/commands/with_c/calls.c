#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

#if defined(__JVM__) && (defined(__powerpc64__) || defined(__x86_64__) || defined(__ALTIVEC__))
#error "a crate could pick assembly"
#endif

typedef struct { uint8_t bytes[3]; } Tiny;
typedef struct { float x, y, z; } Floats;
typedef struct { int32_t a; double b; } Mixed;
typedef struct { uint8_t bytes[101]; } Large;
typedef struct { char tag; __int128 wide; } Wide;

Large from_rust(Large large, Tiny tiny, Floats floats, Mixed mixed);

__attribute__((noinline)) Large changed(Large large, Tiny tiny, Floats floats, Mixed mixed) {
    large.bytes[100] += tiny.bytes[2] + floats.z + mixed.a + mixed.b;
    return large;
}

Tiny tiny_of(int n) { return (Tiny){{n, n + 1, n + 2}}; }
Mixed mixed_of(int n) { return (Mixed){n, n / 2.0}; }
Floats floats_of(int n) { return (Floats){n, n * 2, n * 3}; }

static void show_all(const char *kinds, va_list list) {
    for (; *kinds; kinds++) {
        switch (*kinds) {
        case 'i': printf("%d ", va_arg(list, int)); break;
        case 'd': printf("%g ", va_arg(list, double)); break;
        case 'T': printf("%d ", va_arg(list, Tiny).bytes[2]); break;
        case 'F': printf("%g ", va_arg(list, Floats).z); break;
        case 'M': printf("%g ", va_arg(list, Mixed).b); break;
        case 'L': printf("%d ", va_arg(list, Large).bytes[100]); break;
        case 'W': printf("%d ", (int)(va_arg(list, Wide).wide >> 100)); break;
        }
    }
    puts("");
}

__attribute__((noinline)) void show_twice(const char *kinds, ...) {
    va_list list, copy;
    va_start(list, kinds);
    va_copy(copy, list);
    show_all(kinds, list);
    show_all(kinds, copy);
    va_end(copy);
    va_end(list);
}

static int started;

__attribute__((constructor)) static void start(void) { started = puts("constructed") >= 0; }

void calls(int n) {
    Large large = {.bytes[100] = n};
    Wide wide = {1, (__int128)n << 100};
    void (*volatile pointer)(const char *, ...) = show_twice;
    pointer("iTdFLiWM", -n, tiny_of(n), 1.5f, floats_of(n), large, started, wide, mixed_of(n));
    int ours = changed(large, tiny_of(1), floats_of(2), mixed_of(4)).bytes[100];
    int theirs = from_rust(large, tiny_of(1), floats_of(2), mixed_of(4)).bytes[100];
    printf("%d %d %d\n", ours, theirs, large.bytes[100]);
}

int read_at(const char *bytes, int index) { return bytes[index]; }
