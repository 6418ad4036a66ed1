package kotlin.time;

public enum DurationUnit {
    NANOSECONDS,
    MILLISECONDS,
    SECONDS
}
