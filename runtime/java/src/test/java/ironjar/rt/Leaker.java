package ironjar.rt;

/** Leaves garbage, and a known amount that is not, for the leak check. */
final class Leaker {
    static Object kept;

    static void testLeaveThingsBehind() {
        Fake inner = new Fake();
        inner.onDrop = sp -> Pages.count(1, -1000);
        long handle = Handles.newGlobal(inner.cell(Fake.BOTH));
        Fake outer = new Fake();
        outer.onDrop = sp -> Handles.release(handle);
        outer.cell(0);
        Pages.count(1, 1024);
        Pages.count(0, 5);
        kept = new Fake().cell(Fake.BOTH);
        Handles.newGlobal("one");
        Handles.newGlobal("two");
    }
}
