// musl derives its other atomics from these.

#define a_cas(address, expected, new) __sync_val_compare_and_swap(address, expected, new)
#define a_cas_p(address, expected, new) __sync_val_compare_and_swap((void *volatile *)(address), expected, new)
#define a_barrier __sync_synchronize
#define a_crash __builtin_trap
