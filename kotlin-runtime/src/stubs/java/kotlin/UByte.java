package kotlin;

public final class UByte {}
