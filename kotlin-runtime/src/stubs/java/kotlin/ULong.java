package kotlin;

public final class ULong {}
