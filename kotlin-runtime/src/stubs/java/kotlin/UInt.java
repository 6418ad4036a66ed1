package kotlin;

public final class UInt {}
