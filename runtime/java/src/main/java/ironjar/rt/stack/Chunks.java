package ironjar.rt.stack;

import ironjar.rt.faults.Faults;
import ironjar.rt.memory.Blocks;
import ironjar.rt.memory.Memory;
import ironjar.rt.memory.PagePool;
import ironjar.rt.memory.Pages;

/** The memory of a shadow stack: a chain of aligned chunks, each with a header at its start. */
public final class Chunks {
    static final int SIZE = Pages.SIZE;

    // The words of a header.
    static final int THREAD_LOCALS = 0;
    private static final int ALLOCATOR = 8;
    private static final int STACK_INDEX = 16;
    private static final int NEXT = 24;
    /** How many bytes the chunks after this one may take. */
    private static final int BUDGET = 32;
    /** The chunk's length, which is more than {@link #SIZE} if it was made for a large frame. */
    private static final int LENGTH = 40;
    /** For a longer chunk, the block that holds it. */
    private static final int BLOCK = 48;
    /**
     * The address of the word in which a shim notes its arguments' copies, which ends the first chunk. The word before
     * that has the list of the arrays' copies.
     */
    private static final int WATCH = 56;

    private static final int HEADER_SIZE = 64;
    private static final int RED_ZONE = 512;
    private static final int ALLOCATOR_SIZE = 1040;

    /** The lowest offset that a stack pointer may have in its chunk. */
    static final int FLOOR = HEADER_SIZE + RED_ZONE;

    /** A frame can take twice its size in chunks, and can be larger than a native one. */
    private static final int LIMIT_FACTOR = 4;

    private Chunks() {}

    /** Makes a stack and gives its top, above which the allocator's state fills the first chunk. */
    static long create(int stackIndex) {
        long chunk = allocate(SIZE);
        long top = chunk + SIZE - ALLOCATOR_SIZE;
        Memory.fill(top, 0, ALLOCATOR_SIZE);
        Memory.putLong(chunk + ALLOCATOR, top);
        Memory.putLong(chunk + STACK_INDEX, stackIndex);
        Memory.putLong(chunk + WATCH, chunk + SIZE - Long.BYTES);
        return top;
    }

    static void limit(long top, long rustStackBytes) {
        Memory.putLong((top & -SIZE) + BUDGET, LIMIT_FACTOR * rustStackBytes - SIZE);
    }

    /** How many bytes the stack may still grow by, in whole chunks. */
    static long bytesLeft(long sp) {
        return Memory.getLong((sp & -SIZE) + BUDGET);
    }

    /** Gives what the stack's shim has noted and not withdrawn, or 0. */
    public static long takeWatch(long top) {
        long word = Memory.getLong((top & -SIZE) + WATCH);
        long watch = Memory.getLong(word);
        Memory.putLong(word, 0);
        return watch;
    }

    public static boolean hasArrayViews(long top) {
        return Memory.getLong(Memory.getLong((top & -SIZE) + WATCH) - Long.BYTES) != 0;
    }

    /** Frees all chunks but the first. */
    public static void shorten(long top) {
        long next = Memory.getLong((top & -SIZE) + NEXT);
        Memory.putLong((top & -SIZE) + NEXT, 0);
        freeFrom(next);
    }

    static void destroy(long top) {
        freeFrom(top & -SIZE);
    }

    private static void freeFrom(long first) {
        for (long chunk = first, next; chunk != 0; chunk = next) {
            next = Memory.getLong(chunk + NEXT);
            free(chunk);
        }
    }

    private static void free(long chunk) {
        long block = Memory.getLong(chunk + BLOCK);
        if (block == 0) {
            PagePool.give(chunk);
        } else {
            Blocks.free(block);
        }
    }

    static int stackIndex(long sp) {
        return Memory.getInt((sp & -SIZE) + STACK_INDEX);
    }

    public static void setThreadLocals(long sp, long block) {
        Memory.putLong((sp & -SIZE) + THREAD_LOCALS, block);
    }

    /** Opens a frame in the chunk after that of {@code sp}. */
    static long enterNext(long sp, int size) {
        long chunk = sp & -SIZE;
        // A large frame starts just under the chunk's top, and leaves the chunk to its callees.
        boolean isLarge = size > SIZE - FLOOR;
        long length = isLarge ? size + 2L * SIZE - 1 & -SIZE : SIZE;
        long budget = Memory.getLong(chunk + BUDGET) - length;
        if (budget < 0) {
            throw Faults.stackOverflow();
        }
        long next = Memory.getLong(chunk + NEXT);
        if (next == 0 || Memory.getLong(next + LENGTH) < length) {
            next = replaceNext(chunk, next, length);
        }
        Memory.putLong(next + THREAD_LOCALS, Memory.getLong(chunk + THREAD_LOCALS));
        Memory.putLong(next + BUDGET, budget);
        return next + SIZE - (isLarge ? 16 : size);
    }

    private static long replaceNext(long chunk, long old, long length) {
        long next = allocate(length);
        Memory.putLong(next + ALLOCATOR, Memory.getLong(chunk + ALLOCATOR));
        Memory.putLong(next + STACK_INDEX, Memory.getLong(chunk + STACK_INDEX));
        Memory.putLong(next + WATCH, Memory.getLong(chunk + WATCH));
        Memory.putLong(chunk + NEXT, next);
        if (old != 0) {
            Memory.putLong(next + NEXT, Memory.getLong(old + NEXT));
            free(old);
        }
        Stack stack = Stack.of(chunk);
        stack.isChanged = true;
        stack.addedChunkBytes += length;
        return next;
    }

    private static long allocate(long length) {
        long address = length == SIZE ? PagePool.take(true) : Blocks.allocate(length + SIZE);
        if (address == 0) {
            throw new OutOfMemoryError("no memory for a Rust stack");
        }
        long chunk = address + SIZE - 1 & -SIZE;
        Memory.fill(chunk, 0, HEADER_SIZE);
        Memory.putLong(chunk + LENGTH, length);
        Memory.putLong(chunk + BLOCK, length == SIZE ? 0 : address);
        return chunk;
    }
}
