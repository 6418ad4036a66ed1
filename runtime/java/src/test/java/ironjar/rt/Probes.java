package ironjar.rt;

/** Stands for the class that the linker writes. Hooks are not probed, so an overflow can strike anywhere. */
final class Probes {
    static void beforeHook() {}

    static void beforeJava() {
        descend(3000);
    }

    private static int descend(int frames) {
        return frames == 0 ? 0 : descend(frames - 1) + 1;
    }
}
