package kotlin.time;

public final class DurationKt {
    public static native long toDuration(long amount, DurationUnit unit);
}
