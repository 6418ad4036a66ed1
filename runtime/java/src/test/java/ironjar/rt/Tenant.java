package ironjar.rt;

/** Leaves every kind of state behind, for {@link host.Unloader}. */
final class Tenant {
    static Object kept;

    static void testUseEverything() throws Throwable {
        long size = 200 << 20;
        Memory.fill(Heap.allocate(size, false), 1, size);
        Heap.free(Heap.allocate(100, false), 100);
        Heap.takePage();
        Program.call(sp -> Stack.threadLocals(sp) + Handles.newLocal(new Tenant(), sp));
        kept = new Object[] {new Fake().cell(Fake.BOTH), new Fake().cell(0)};
        Fake.litter(Fake.BOTH, 100);
        Handles.newGlobal(new Tenant());
        Atomics.addLong(Statics.BASE, 1);
        Check.same(7.0, Fma.fma(2.0, 3.0, 1.0));
        System.setProperty("resident.megabytes", "" + host.Unloader.residentMegabytes());
    }
}
