package ironjar.rt;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

final class HandlesTest {
    private static void checkStale(long handle) {
        Check.throwsA(IllegalStateException.class, () -> Handles.get(handle));
    }

    static void testNull() {
        Check.equal(0, Handles.newGlobal(null));
        Check.equal(0, Handles.toGlobal(0));
        Check.equal(0, Program.call(sp -> Handles.newLocal(null, sp)));
        Check.same(null, Handles.get(0));
        Handles.release(0);
    }

    static void testForgedHandles() {
        for (long handle : new long[] {1, -1, Long.MIN_VALUE, Long.MAX_VALUE, Statics.BASE}) {
            checkStale(handle);
        }
    }

    static void testLocalHandlesEndWithTheirCall() {
        List<Long> handles = new ArrayList<>();
        long global = Program.call(sp -> {
            for (int i = 0; i < 10_000; i++) {
                handles.add(Handles.newLocal(i, sp));
            }
            Check.run(() -> Check.onThreads(1, () -> Check.same(9999, Handles.get(handles.get(9999)))));
            return Handles.toGlobal(handles.get(7));
        });
        Program.call(sp -> {
            Handles.newLocal("in the same slot", sp);
            handles.forEach(HandlesTest::checkStale);
            return 0;
        });
        Check.same(7, Handles.get(global));
    }

    static void testScopes() {
        Program.call(sp -> {
            long outer = Handles.newLocal("outer", sp);
            long mark = Handles.mark(sp);
            long inner = Handles.newLocal("inner", sp);
            Handles.reset(mark, sp);
            checkStale(inner);
            Handles.newLocal("in the same slot", sp);
            checkStale(inner);
            Check.same("outer", Handles.get(outer));
            return 0;
        });
    }

    static void testGlobalHandlesEndOnce() {
        long handle = Handles.newGlobal("first");
        Handles.release(handle);
        long next = Handles.newGlobal("in the same slot");
        checkStale(handle);
        Check.throwsA(IllegalStateException.class, () -> Handles.release(handle));
        Check.same("in the same slot", Handles.get(next));
    }

    static void testGlobalHandlesAcrossThreads() throws Exception {
        Queue<long[]> passed = new ConcurrentLinkedQueue<>();
        Check.onThreads(4, () -> {
            for (int i = 0; i < 20_000; i++) {
                long[] box = new long[1];
                box[0] = Handles.newGlobal(box);
                passed.add(box);
                if (i > 100) {
                    long[] other = passed.remove();
                    Check.that(Handles.get(other[0]) == other);
                    Handles.release(other[0]);
                }
            }
        });
    }
}
