package ironjar.rt.objects;

import ironjar.rt.boot.Program;
import ironjar.rt.boot.Reflection;
import ironjar.rt.stack.Handles;
import ironjar.rt.stack.Stack;

/**
 * A Rust closure, whose subclass implements a functional interface. Argument {@code i} of a call is
 * the word {@code wi}, or a local handle to {@code oi} if that is not null.
 */
public class RustClosure implements AutoCloseable {
    public final Object cell;

    RustClosure(Object cell) {
        this.cell = Cell.class.cast(cell);
    }

    /** For a class that must extend another. */
    public static RustClosure around(Object cell) {
        return new RustClosure(cell);
    }

    public final long callForWord(
            long w0, long w1, long w2, long w3, long w4, long w5,
            Object o0, Object o1, Object o2, Object o3, Object o4, Object o5) {
        Stack stack = Stack.borrowForHook();
        long result;
        try {
            result = call(w0, w1, w2, w3, w4, w5, o0, o1, o2, o3, o4, o5, stack.top);
        } catch (Throwable thrown) {
            throw Reflection.rethrow(stack.fail(thrown));
        }
        stack.release();
        return result;
    }

    public final Object callForObject(
            long w0, long w1, long w2, long w3, long w4, long w5,
            Object o0, Object o1, Object o2, Object o3, Object o4, Object o5) {
        Stack stack = Stack.borrowForHook();
        Object result;
        try {
            result = Handles.get(call(w0, w1, w2, w3, w4, w5, o0, o1, o2, o3, o4, o5, stack.top));
        } catch (Throwable thrown) {
            throw Reflection.rethrow(stack.fail(thrown));
        }
        stack.release();
        return result;
    }

    @Override
    public void close() {
        Api.close(cell);
    }

    private long call(
            long w0, long w1, long w2, long w3, long w4, long w5,
            Object o0, Object o1, Object o2, Object o3, Object o4, Object o5, long sp) {
        return Program.callObject(
                Handles.newLocal(cell, sp),
                word(w0, o0, sp),
                word(w1, o1, sp),
                word(w2, o2, sp),
                word(w3, o3, sp),
                word(w4, o4, sp),
                word(w5, o5, sp),
                sp);
    }

    private static long word(long word, Object object, long sp) {
        return object == null ? word : Handles.newLocal(object, sp);
    }
}
