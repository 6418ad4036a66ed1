package ironjar.rt.stack;

import ironjar.rt.boot.Launcher;
import ironjar.rt.boot.Program;
import ironjar.rt.boot.Settings;
import ironjar.rt.boot.StaticImage;
import ironjar.rt.boot.Statics;
import ironjar.rt.faults.Abandonable;
import ironjar.rt.faults.Abandonment;
import ironjar.rt.faults.Faults;
import ironjar.rt.faults.Reserve;
import ironjar.rt.faults.Unwind;
import ironjar.rt.memory.Access;
import ironjar.rt.memory.MappedAccess;
import ironjar.rt.memory.Memory;
import ironjar.rt.memory.PagePool;
import ironjar.rt.memory.Pages;
import ironjar.rt.objects.Housekeeper;
import ironjar.rt.threads.ThreadLocals;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReference;

/** A shadow stack, which one call from Java borrows. Only its owner uses its fields. */
public final class Stack {
    private static final AtomicLongFieldUpdater<Stack> STATE = AtomicLongFieldUpdater.newUpdater(Stack.class, "state");

    // The low bits of the state. Those above count the changes of the thread.
    static final long FREE = 0;
    static final long HELD = 1;
    private static final long RESERVED = 2;
    static final long DROPPED = 3;
    static final long USE = 3;

    private static final int JVM_STACK_FACTOR = 16;
    private static final long JVM_STACK_MAX_EXTRA = 1 << 30;

    /** A call that took more than this of the heap, or of chunks, gives back what it no longer uses. */
    private static final long WORTH_TRIMMING = 4 << 20;

    /** Null until the first object is made. */
    public static volatile Housekeeper housekeeper;

    /** Bit {@code id % 64} is set while a thread with that id has objects to drop that no other may. */
    public static volatile long threadsWithGarbage;

    /** The first stack pointer. */
    public final long top;

    public final int index;

    /** Its place in {@link StackPool#STRIPES}, or {@link StackPool#SPARE}. */
    public final int stripe;

    volatile long state;

    /** Who holds it, or did last. It stays, since storing a reference costs the collector's barrier. */
    Thread thread;

    /** Those whose block is in the header. They stay after a release, for the same thread's next call. */
    public ThreadLocals threadLocals;

    HandleTable localHandles;

    /** What a {@code try} import threw, until Rust asks {@link Caught} for it. */
    public Throwable caught;

    /** The object of the call that is on its way through a bound `fn` pointer. */
    public Object enteredFunction;

    /** Why no more Rust may run on it, or null. */
    public Throwable abandonedBy;

    /** Its successor in the pool's list of spare stacks, or of marked ones. */
    public Stack next;

    /** Whether to look for ended threads once the owner has left Rust. */
    public boolean reapsOnRelease;

    /** Whether to call the housekeeper once the owner has left Rust. */
    public boolean tidiesOnRelease;

    /** Whether the housekeeper is the borrower, and so must not be called again. */
    public boolean isTidying;

    public int objectsMade;

    /** The objects that the call has borrowed or lent. Being here also keeps them from the collector. */
    public Abandonable[] objects = new Abandonable[8];

    public int objectCount;

    /** For a spare stack in use, its list in the pool and its successor there. */
    int bucket;

    Stack nextInBucket;

    /** Every panic on it travels as this one, so that none needs Java's heap. */
    public final Unwind unwind = new Unwind();

    final Depth depth = new Depth();

    /** Null unless a deep recursion has one. */
    Extension extension;

    /** The native stack size that it stands for. */
    long rustBytes;

    /** For a spare stack, whether its heap had live blocks when it was last trimmed. */
    boolean hasPages;

    /** Whether it is all of a thread's stack, and not only one call's. */
    public boolean isRustThread;

    /** Whether the call has changed {@link #depth} or a field from here on, which the release must reset. */
    public boolean isChanged;

    /** By how much the call has grown the Rust heap. Other threads read the peak. */
    public long growth;

    public volatile long peakGrowth;

    /** Whether an allocation has failed. */
    public boolean wasRefused;

    public long sharedBlocks;
    long addedChunkBytes;

    /** Whether the call has waited for another thread. */
    public boolean hasWaited;

    /** Null until the call spawns a thread. Then it holds why one of those was abandoned, or null. */
    public AtomicReference<Throwable> threadFailure;

    /** Where the latest panic is in the source. */
    public Throwable panicOrigin;

    /** Keeps the owners of two stacks out of one cache line. */
    long pad0, pad1, pad2, pad3, pad4, pad5, pad6, pad7;

    Stack(int index, int stripe, Thread owner, long top) {
        this.index = index;
        this.stripe = stripe;
        thread = owner;
        state = HELD;
        this.top = top;
        use(null);
        limit(StackPool.STACK_BYTES);
    }

    public void limit(long bytes) {
        rustBytes = Math.max(bytes < 0 ? Settings.MAX_SIZE : Math.min(bytes, Settings.MAX_SIZE), Chunks.SIZE);
        Chunks.limit(top, rustBytes);
    }

    /** Runs the static initialisers that Rust could otherwise be the first to need. */
    public static void initialise() {
        Pages.initialise();
        StaticImage.load();
        Statics.initialise();
        PagePool.initialise();
        StackPool.initialise();
        ThreadLocals.initialise();
        // Resolving a class calls its loader, for which `fail` may have no room.
        Abandonable.class.getName();
        Reserve.class.getName();
        if (!Launcher.isProgram()) {
            Reserve.loadWhatFaultsNeed();
        }
    }

    /** For the runtime's own calls into Rust. */
    public static Stack borrowForHook() {
        Probes.beforeHook();
        return borrow();
    }

    /** A probe must come first. */
    static Stack borrow() {
        Thread thread = Thread.currentThread();
        Stack stack = StackPool.STRIPES[StackPool.homeStripe(thread)];
        if (StackPool.marked != null || stack == null || !stack.claim(thread)) {
            stack = StackPool.borrowElsewhere(thread);
        }
        if (stack.threadLocals != null && stack.threadLocals.thread != thread) {
            stack.use(null);
        }
        return stack;
    }

    boolean claim(Thread claimant) {
        long seen = state;
        if (thread == claimant) {
            return (seen & USE) == FREE && STATE.compareAndSet(this, seen, seen + HELD);
        }
        // Until the stack has its new thread, the old one must not take it for its own.
        if (!reserve()) {
            return false;
        }
        thread = claimant;
        STATE.lazySet(this, (state | USE) + 1 + HELD);
        return true;
    }

    /** Takes it for no thread. */
    boolean reserve() {
        long seen = state;
        return (seen & USE) == FREE && STATE.compareAndSet(this, seen, seen + RESERVED);
    }

    void setFree() {
        STATE.lazySet(this, state & ~USE);
    }

    boolean isHeldBy(Thread asking) {
        return (state & USE) == HELD && thread == asking;
    }

    public void release() {
        if (localHandles != null) {
            localHandles.clear();
        }
        boolean hasChores =
                isChanged | reapsOnRelease | tidiesOnRelease | isTidying | threadsWithGarbage != 0 | Reserve.isSpent;
        if (stripe == StackPool.SPARE || hasChores || abandonedBy != null) {
            releaseSlowly();
        } else {
            setFree();
        }
    }

    private void releaseSlowly() {
        if (abandonedBy != null) {
            fail(abandonedBy);
            return;
        }
        boolean reaps = reapsOnRelease;
        boolean isAsked = tidiesOnRelease || growth > 0 && housekeeper != null && Pages.used() > Pages.LIMIT / 2;
        boolean tidies = !isTidying && (isAsked || (threadsWithGarbage >>> thread.getId() & 1) != 0);
        reapsOnRelease = false;
        tidiesOnRelease = false;
        isTidying = false;
        if (isChanged) {
            reset();
        }
        if (stripe == StackPool.SPARE) {
            StackPool.giveBack(this);
        } else {
            setFree();
        }
        try {
            if (Reserve.isSpent) {
                Reserve.refillIfRoom();
            }
            if (reaps) {
                ThreadLocals.reap();
            }
            if (tidies) {
                housekeeper.tidy(isAsked);
            }
        } catch (StackOverflowError | OutOfMemoryError noRoom) {
            // This call went well, and a later one will do the chores.
        }
    }

    /** Forgets what the last call did. Only for the stack's owner, outside Rust. */
    public void reset() {
        if (peakGrowth > WORTH_TRIMMING && sharedBlocks != 0) {
            Program.trimSharedHeaps(top);
        }
        if (peakGrowth > (stripe == StackPool.SPARE ? 0 : WORTH_TRIMMING)) {
            trimHeap();
        }
        if (addedChunkBytes > (stripe == StackPool.SPARE ? 0 : WORTH_TRIMMING / 8)) {
            Chunks.shorten(top);
            addedChunkBytes = 0;
        }
        depth.reset();
        growth = 0;
        if (peakGrowth != 0) {
            peakGrowth = 0;
        }
        wasRefused = false;
        sharedBlocks = 0;
        hasWaited = false;
        threadFailure = null;
        panicOrigin = null;
        isChanged = false;
    }

    public void trimHeap() {
        hasPages = Program.trimHeap(top) != 0;
        growth = 0;
    }

    /** Lets the caller add to {@link #objects} with no call, and so with no overflow. */
    public void makeRoomForObject() {
        if (objectCount == objects.length) {
            objects = Arrays.copyOf(objects, 2 * objectCount);
        }
    }

    public void forget(Abandonable object) {
        for (int i = objectCount - 1; i >= 0; i--) {
            if (objects[i] == object) {
                if (i != --objectCount) {
                    objects[i] = objects[objectCount];
                }
                objects[objectCount] = null;
                return;
            }
        }
    }

    /** Ends a call that threw, in place of {@link #release}, and gives what Java should throw. */
    public Throwable fail(Throwable thrown) {
        Throwable cause = thrown;
        if (thrown instanceof Unwind) {
            if (abandonedBy != null) {
                cause = abandonedBy;
            } else {
                Throwable panic = null;
                try {
                    long handle = Program.panicToThrowable(((Unwind) thrown).exception, top);
                    Throwable converted = (Throwable) Handles.get(handle);
                    Handles.release(handle);
                    panic = converted != null ? converted : Faults.unreachable();
                } catch (Throwable second) {
                    cause = second;
                }
                if (panic != null) {
                    release();
                    return panic;
                }
            }
        }

        boolean mayBeTorn = abandonedBy == null && cause instanceof VirtualMachineError && cause != depth.error;
        // The JVM's stack may be all but full, so the marking makes no calls.
        synchronized (StackPool.class) {
            if (abandonedBy == null) {
                for (Stack held : StackPool.all) {
                    if (held != null && (held.state & USE) == HELD && held.thread == thread && held.abandonedBy == null) {
                        held.abandonedBy = cause;
                        held.next = StackPool.marked;
                        StackPool.marked = held;
                        if (held.threadLocals != null) {
                            held.threadLocals.thread = null;
                        }
                        for (int i = 0; i < held.objectCount; i++) {
                            held.objects[i].isAbandoned = true;
                        }
                    }
                }
            }
            state = DROPPED;
        }
        try {
            Abandonment.finish(this, mayBeTorn);
        } catch (StackOverflowError | OutOfMemoryError noRoom) {
            // The next borrow tidies the pool, and waiters for objects look again by themselves.
        }
        return cause instanceof Unwind ? Faults.unreachable() : cause;
    }

    /** Opens a frame of {@code size} bytes, a multiple of 16. */
    static long enter(long sp, int size) {
        if (((int) sp & Chunks.SIZE - 1) - size >= Chunks.FLOOR) {
            return Access.MAPPED ? MappedAccess.low(sp - size) : sp - size;
        }
        return Chunks.enterNext(sp, size);
    }

    public static long threadLocals(long sp) {
        long block = Memory.getLong((sp & -Chunks.SIZE) + Chunks.THREAD_LOCALS);
        return block != 0 ? block : findThreadLocals(sp);
    }

    private static long findThreadLocals(long sp) {
        Stack stack = of(sp);
        if (stack.threadLocals == null) {
            stack.use(ThreadLocals.current(stack));
        }
        Chunks.setThreadLocals(sp, stack.threadLocals.block);
        return stack.threadLocals.block;
    }

    public void use(ThreadLocals locals) {
        Chunks.setThreadLocals(top, locals == null ? 0 : locals.block);
        threadLocals = locals;
    }

    /** Follows each call into Java, which may have swallowed the error of an abandoned inner call. */
    public static void resume(long sp) {
        if (StackPool.marked != null) {
            of(sp).checkNotAbandoned();
        }
    }

    public void checkNotAbandoned() {
        if (abandonedBy != null) {
            throw Faults.abandoned(abandonedBy);
        }
    }

    /** Throws what a "C-unwind" import threw as a panic; on a marked stack, gives it back to be thrown. */
    public static Throwable unwindWith(Throwable thrown, long sp) {
        Throwable abandonedBy = of(sp).abandonedBy;
        if (thrown instanceof Unwind) {
            return abandonedBy != null ? abandonedBy : thrown;
        }
        if (abandonedBy == null) {
            of(sp).noteThrown(thrown);
            Program.resumeThrowable(Handles.newGlobal(thrown), sp);
        }
        return thrown;
    }

    /** Precedes any Rust that deals with a throwable, which needs some of Java's heap. */
    public void noteThrown(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError && !wasRefused) {
            Reserve.spend();
        }
    }

    public static Stack of(long sp) {
        return StackPool.all[Chunks.stackIndex(sp)];
    }

    /** The JVM stack that a thread needs to recurse as deep as it would natively. */
    public static long jvmStackBytes(long rustStackBytes) {
        long bytes = rustStackBytes < 0 ? Settings.MAX_SIZE : Math.min(rustStackBytes, Settings.MAX_SIZE);
        return bytes + Math.min((JVM_STACK_FACTOR - 1) * bytes, JVM_STACK_MAX_EXTRA);
    }
}
