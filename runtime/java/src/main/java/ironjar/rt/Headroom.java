package ironjar.rt;

/** Makes a stack overflow come before work that it would damage, such as a static initialiser. */
final class Headroom {
    /** About 32 KB in the interpreter. */
    private static final int FRAMES = 160;

    /** In the smallest frames: room for a value's levels up to the next check, and for later passes to need more. */
    private static final int FRAMES_FOR_NESTING = 6000;

    private Headroom() {}

    static void require() {
        descend(FRAMES, 1, 2, 3, 4, 5, 6, 7, 8);
    }

    static void requireForNesting() {
        descendLightly(FRAMES_FOR_NESTING);
    }

    private static int descendLightly(int frames) {
        return frames == 0 ? 0 : descendLightly(frames - 1) + 1;
    }

    /** The arguments are used after the call, so that a compiled frame must keep them too. */
    private static long descend(int frames, long a, long b, long c, long d, long e, long f, long g, long h) {
        return frames == 0 ? 0 : (((descend(frames - 1, b, c, d, e, f, g, h, a) + a ^ b) + c ^ d) + e ^ f) + g ^ h;
    }
}
