package benchmarks;

/** One piece of work, done both ways. Each way takes some milliseconds, and both give equal results. */
interface Job {
    Object inJava() throws Exception;

    Object inRust();
}
