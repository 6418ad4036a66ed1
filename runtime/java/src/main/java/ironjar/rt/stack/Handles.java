package ironjar.rt.stack;

/**
 * The 64-bit handles by which Rust holds JVM objects. Null is 0. From the top, a handle has a bit that
 * says it is global, a serial number, the number of its table, and its index there. A local handle's
 * table is its stack's; global ones are spread over tables by the thread that made them.
 *
 * <p>There is no static initialiser, as a first use in a nearly full JVM stack would fail it for good.
 */
public final class Handles {
    static final int TABLE_AND_INDEX_BITS = 43;

    private static final int LOCAL_INDEX_BITS = 23;
    private static final int GLOBAL_INDEX_BITS = 30;
    private static final int GLOBAL_TABLES = 64;

    static final int MAX_STACKS = 1 << TABLE_AND_INDEX_BITS - LOCAL_INDEX_BITS;

    private static volatile HandleTable[] globalTables;

    /** The same, for reads that need no order. */
    private static HandleTable[] plainGlobalTables;

    private Handles() {}

    public static Object get(long handle) {
        Object object = handle < 0 ? peekGlobal(handle) : null;
        return object != null || handle == 0 ? object : tableOf(handle).get(handle);
    }

    private static Object peekGlobal(long handle) {
        HandleTable[] tables = plainGlobalTables;
        HandleTable table = tables == null ? null : tables[(int) (handle >>> GLOBAL_INDEX_BITS) & GLOBAL_TABLES - 1];
        return table == null ? null : table.peek(handle);
    }

    public static long newLocal(Object object, long sp) {
        return object == null ? 0 : localTable(sp).push(object);
    }

    public static long newGlobal(Object object) {
        if (object == null) {
            return 0;
        }
        int number = (int) Thread.currentThread().getId() & GLOBAL_TABLES - 1;
        HandleTable[] tables = globalTables;
        return (tables != null && tables[number] != null ? tables[number] : createGlobalTable(number)).add(object);
    }

    static long toGlobal(long handle) {
        return newGlobal(get(handle));
    }

    /** Ends a handle of either kind. A local one's slot is free again when its scope ends. */
    public static void release(long handle) {
        if (handle != 0) {
            tableOf(handle).remove(handle);
        }
    }

    /** Starts a scope of local handles. */
    static long mark(long sp) {
        return localTable(sp).size();
    }

    /** Ends the local handles that were made since the mark. */
    static void reset(long mark, long sp) {
        localTable(sp).truncate((int) mark);
    }

    public static long countGlobal() {
        long count = 0;
        HandleTable[] tables = globalTables;
        for (int i = 0; tables != null && i < tables.length; i++) {
            count += tables[i] == null ? 0 : tables[i].countLive();
        }
        return count;
    }

    static IllegalStateException stale(long handle) {
        return new IllegalStateException("Rust used a stale reference to a JVM object: "
                + (handle < 0 ? "it was released" : "the call or scope that made it has ended"));
    }

    private static HandleTable tableOf(long handle) {
        long tableAndIndex = handle & (1L << TABLE_AND_INDEX_BITS) - 1;
        HandleTable table = null;
        if (handle < 0) {
            int number = (int) (tableAndIndex >>> GLOBAL_INDEX_BITS);
            HandleTable[] tables = globalTables;
            if (tables != null && number < GLOBAL_TABLES) {
                table = tables[number];
            }
        } else {
            int number = (int) (tableAndIndex >>> LOCAL_INDEX_BITS);
            Stack[] stacks = StackPool.all;
            Stack stack = number < stacks.length ? stacks[number] : null;
            if (stack != null) {
                table = stack.localHandles;
            }
        }
        if (table == null) {
            throw stale(handle);
        }
        return table;
    }

    private static HandleTable localTable(long sp) {
        Stack stack = Stack.of(sp);
        if (stack.localHandles == null) {
            stack.localHandles = HandleTable.create((long) stack.index << LOCAL_INDEX_BITS, LOCAL_INDEX_BITS);
        }
        return stack.localHandles;
    }

    private static synchronized HandleTable createGlobalTable(int number) {
        // A copy, so that no thread sees a table before its constructor has ended.
        HandleTable[] tables = globalTables == null ? new HandleTable[GLOBAL_TABLES] : globalTables.clone();
        if (tables[number] == null) {
            tables[number] =
                    HandleTable.create(Long.MIN_VALUE | (long) number << GLOBAL_INDEX_BITS, GLOBAL_INDEX_BITS);
            plainGlobalTables = globalTables = tables;
        }
        return tables[number];
    }
}
