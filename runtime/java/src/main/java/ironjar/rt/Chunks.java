package ironjar.rt;

/** The memory of a shadow stack: a chain of aligned chunks, each with a header at its start. */
final class Chunks {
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

    private static final int HEADER_SIZE = 64;
    private static final int RED_ZONE = 512;
    private static final int ALLOCATOR_SIZE = 4096;

    /** The lowest offset that a stack pointer may have in its chunk. */
    static final int FLOOR = HEADER_SIZE + RED_ZONE;

    /** A frame can take twice its size in chunks, and can be larger than a native one. */
    private static final int LIMIT_FACTOR = 4;

    private Chunks() {}

    /** Makes a stack and gives its top, above which the allocator's state fills the first chunk. */
    static long create(int stackIndex, long rustStackBytes) {
        long chunk = allocate(SIZE);
        long top = chunk + SIZE - ALLOCATOR_SIZE;
        Memory.fill(top, 0, ALLOCATOR_SIZE);
        Memory.putLong(chunk + ALLOCATOR, top);
        Memory.putLong(chunk + STACK_INDEX, stackIndex);
        limit(top, rustStackBytes);
        return top;
    }

    static void limit(long top, long rustStackBytes) {
        long bytes = rustStackBytes < 0 ? Settings.MAX_SIZE : Math.min(rustStackBytes, Settings.MAX_SIZE);
        Memory.putLong((top & -SIZE) + BUDGET, LIMIT_FACTOR * Math.max(bytes, SIZE) - SIZE);
    }

    static int stackIndex(long sp) {
        return Memory.getInt((sp & -SIZE) + STACK_INDEX);
    }

    static void setThreadLocals(long sp, long block) {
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
            throw new StackOverflowError("the Rust stack is full; -Dironjar.stack=SIZE sets its size");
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
        Memory.putLong(chunk + NEXT, next);
        if (old != 0) {
            Memory.putLong(next + NEXT, Memory.getLong(old + NEXT));
            long block = Memory.getLong(old + BLOCK);
            if (block == 0) {
                PagePool.give(old);
            } else {
                Blocks.free(block);
            }
        }
        return next;
    }

    private static long allocate(long length) {
        long address = length == SIZE ? PagePool.take() : Blocks.allocate(length + SIZE);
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
