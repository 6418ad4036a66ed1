//! What compiled code stands on: start-up, memory, stacks, threads and arithmetic.

entry_points! {
    // ironjar.rt.boot
    class Boot {
        static start();
    }
    public_class BootLoader {
        static main(strings);
    }
    class Launcher {
        static isProgram() -> boolean;
    }
    public_class Main {
        static main(strings);
    }
    generated_class Program {
        static main(int, long, long) -> int;
        static construct(long);
        static threadStart(long, long);
        static threadExit(long);
        static trimHeap(long) -> long;
        static trimSharedHeaps(long);
        static holdsLocks(long) -> int;
        static noteOverflow(long);
        static abandonLocks(long);
        static dropCopies(long, long);
        static resume(int, long, long);
        static resumeThrowable(long, long);
        static suppressThrowable(long, long) -> int;
        static panicToThrowable(long, long) -> long;
        static freeObject(long, long);
        static callObject(long, long, long, long, long, long, long, long) -> long;
    }
    class Statics {
        static_field BASE() -> long;
    }

    // ironjar.rt.memory
    class Access {
        static_field getByte() -> Unsafe;
        static_field putByte() -> Unsafe;
        static_field getChar() -> Unsafe;
        static_field putChar() -> Unsafe;
        static_field getInt() -> Unsafe;
        static_field putInt() -> Unsafe;
        static_field getLong() -> Unsafe;
        static_field putLong() -> Unsafe;
        static_field getFloat() -> Unsafe;
        static_field putFloat() -> Unsafe;
        static_field getDouble() -> Unsafe;
        static_field putDouble() -> Unsafe;
    }
    class Debugger {
        static line();
        static read(long, int) -> long;
        static text(long, long) -> String;
        static character(int) -> String;
    }
    class Atomics {
        static acquireFence();
        static releaseFence();
        static fullFence();
        static loadByte(long) -> int;
        static storeByte(long, int);
        static releaseByte(long, int);
        static exchangeByte(long, int, int) -> int;
        static swapByte(long, int) -> int;
        static addByte(long, int) -> int;
        static andByte(long, int) -> int;
        static orByte(long, int) -> int;
        static xorByte(long, int) -> int;
        static nandByte(long, int) -> int;
        static minByte(long, int) -> int;
        static maxByte(long, int) -> int;
        static unsignedMinByte(long, int) -> int;
        static unsignedMaxByte(long, int) -> int;
        static loadShort(long) -> int;
        static storeShort(long, int);
        static releaseShort(long, int);
        static exchangeShort(long, int, int) -> int;
        static swapShort(long, int) -> int;
        static addShort(long, int) -> int;
        static andShort(long, int) -> int;
        static orShort(long, int) -> int;
        static xorShort(long, int) -> int;
        static nandShort(long, int) -> int;
        static minShort(long, int) -> int;
        static maxShort(long, int) -> int;
        static unsignedMinShort(long, int) -> int;
        static unsignedMaxShort(long, int) -> int;
        static loadInt(long) -> int;
        static storeInt(long, int);
        static releaseInt(long, int);
        static exchangeInt(long, int, int) -> int;
        static swapInt(long, int) -> int;
        static addInt(long, int) -> int;
        static andInt(long, int) -> int;
        static orInt(long, int) -> int;
        static xorInt(long, int) -> int;
        static nandInt(long, int) -> int;
        static minInt(long, int) -> int;
        static maxInt(long, int) -> int;
        static unsignedMinInt(long, int) -> int;
        static unsignedMaxInt(long, int) -> int;
        static loadLong(long) -> long;
        static storeLong(long, long);
        static releaseLong(long, long);
        static exchangeLong(long, long, long) -> long;
        static swapLong(long, long) -> long;
        static addLong(long, long) -> long;
        static andLong(long, long) -> long;
        static orLong(long, long) -> long;
        static xorLong(long, long) -> long;
        static nandLong(long, long) -> long;
        static minLong(long, long) -> long;
        static maxLong(long, long) -> long;
        static unsignedMinLong(long, long) -> long;
        static unsignedMaxLong(long, long) -> long;
    }
    class Checked {
        static read(long, long);
        static write(long, long);
        static local(long, long);
        static returning(long, long);
        static threadLocals(long);
        static allocated(long, long, long);
        static requireLive(long, long);
        static freed(long, long);
        static takeExpired(boolean) -> long;
    }
    class Memory {
        static copy(long, long, long);
        static fill(long, int, long);
        static compare(long, long, long) -> int;
        static stringLength(long) -> long;
    }
    class Pages {
        static shouldShare(long) -> boolean;
        static takePage(boolean, long) -> long;
        static givePage(long, long);
        static allocate(long, boolean, boolean, long) -> long;
        static free(long, long, long);
        static reallocate(long, long, long, boolean, long) -> long;
        static count(long, long);
    }

    // ironjar.rt.stack
    class Stack {
        field top() -> long;
        static borrow() -> Stack;
        method release();
        method fail(Throwable) -> Throwable;
        static enter(long, int) -> long;
        static threadLocals(long) -> long;
        static resume(long);
        static unwindWith(Throwable, long) -> Throwable;
    }
    class Chunks {
        static stackIndex(long) -> int;
    }
    class Depth {
        static enter(int, long) -> int;
        static leave(int, long);
        static movesSystemCall(long) -> boolean;
    }
    class Extension {
        static isCurrent() -> boolean;
        static handOver(int, long, long);
    }
    generated_class Probes {
        static beforeJava();
        static beforeHook();
        static small();
        static large();
    }
    class Handles {
        static get(long) -> Object;
        static newLocal(Object, long) -> long;
        static newGlobal(Object) -> long;
        static release(long);
        static mark(long) -> long;
        static reset(long, long);
    }

    // ironjar.rt.faults
    class DeadLocks {
        static add(long);
        static deaths() -> int;
        static count(long) -> int;
    }
    class Faults {
        static abort();
        static exit(int);
        static outOfMemory(long, long);
        static badFunctionPointer(long) -> Error;
    }
    class Suppression {
        static suppressOrUnwind(Throwable, long);
        static add(long, long);
    }
    class Traces {
        static notePlace(long, long, int, long);
        static capture(long, long) -> long;
        static newPanic(long, long, long) -> long;
        static printUncaught(long);
        static backtrace(boolean, long, long) -> long;
        static frames(long, long) -> long;
    }
    class Unwind {
        field exception() -> long;
        static of(long, long) -> Unwind;
    }

    // ironjar.rt.threads
    class Threads {
        static spawn(long, long, long) -> long;
        static hasEnded(long) -> boolean;
        static join(long);
        static sleep(long);
        static setName(long, long);
        static yieldNow();
        static processors() -> int;
    }
    class Futex {
        static r#await(long, int, long, long) -> boolean;
        static awaitLock(long, int, int);
        static wake(long, int) -> int;
    }

    // ironjar.rt.numbers
    class Numbers {
        static multiplyHigh(long, long) -> long;
        static unsignedMultiplyHigh(long, long) -> long;
        static carrylessLow(long, long) -> long;
        static carrylessHigh(long, long) -> long;
        static divideUnsigned(long, long) -> long;
        static remainderUnsigned(long, long) -> long;
        static unsignedToDouble(long) -> double;
        static unsignedToFloat(long) -> float;
        static toUnsignedLong(double) -> long;
        static trunc(double) -> double;
        static round(double) -> double;
        static pow(double, double) -> double;
        static minNum(double, double) -> double;
        static maxNum(double, double) -> double;
    }
    class Fma {
        static ofDoubles = fma(double, double, double) -> double;
        static ofFloats = fma(float, float, float) -> float;
    }
}
