package kotlin.time;

public final class Duration {}
