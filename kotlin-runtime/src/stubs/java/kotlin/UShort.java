package kotlin;

public final class UShort {}
