#include <alloca.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

void through_rust(void (*jump)(jmp_buf), jmp_buf target);

static void jump(jmp_buf target) { longjmp(target, 0); }

// Each level catches only its own jumps.
static int descend(int depth, jmp_buf *outer) {
    jmp_buf own;
    volatile int tries = 0;
    char pad[depth + 1];
    memset(pad, depth, sizeof pad);
    int code = setjmp(own);
    if (tries++ < 2 && depth < 300) {
        code += descend(depth + 1, depth % 100 ? outer : &own);
    }
    if (depth % 100) {
        longjmp(*outer, depth);
    }
    return code + tries + pad[depth];
}

// The call that jumps is not dominated by either `setjmp`.
static void two_places(int n) {
    jmp_buf first, second;
    volatile int round = 0;
    double kept = n / 4.0;
    if (n > 0 && setjmp(first)) printf("first %g ", kept);
    if (n > 1 && round == 0 && setjmp(second) == 1) printf("second %d ", n);
    if (++round < 3) through_rust(jump, round == 1 ? second : first);
}

static long growing(int n) {
    long total = 0, *last = 0;
    for (int i = 1; i <= n; i++) {
        long *next = alloca(sizeof(long));
        *next = last ? *last * 3 : 1;
        total += last ? *last + (last != next) : 0;
        last = next;
    }
    // With no release in each round, these would take 40 GB.
    for (int i = 0; i < 10000; i++) {
        volatile char large[n * 600000];
        large[i] = i;
        total += large[i] & 1;
    }
    return total;
}

static int interpret(const unsigned char *code, int value) {
    static const void *const steps[] = {&&end, &&add, &&twice};
    goto *steps[*code++];
add:
    value += 3;
    goto *steps[*code++];
twice:
    value *= 2;
    goto *steps[*code++];
end:
    return value;
}

__attribute__((destructor)) static void last(void) { puts("destructor"); }

void frames(int n) {
    two_places(n);
    unsigned char code[] = {1, 2, n % 3, 2, 0};
    printf("%d %ld %d\n", descend(0, 0), growing(n), interpret(code, n));
}
