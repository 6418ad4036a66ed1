package kotlin;

public final class Unit {
    public static Unit INSTANCE;
}
