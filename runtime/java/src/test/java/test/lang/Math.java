package test.lang;

/** The harness turns this name into java.lang.Math, whose multiplyHigh `--release 8` hides. */
public final class Math {
    public static native long multiplyHigh(long a, long b);
}
