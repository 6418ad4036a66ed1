package newer.lang;

/** What later JDKs have added to java.lang.Math. The build gives it that name. Never shipped. */
public final class Math {
    private Math() {}

    public static native long multiplyHigh(long a, long b);

    public static native long unsignedMultiplyHigh(long a, long b);
}
