package benchmarks;

import boundary.logging.Logging;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** One record in Rust, at a level that the JDK's logging has turned off. */
@OperationsPerInvocation(DisabledLogging.COUNT)
public class DisabledLogging {
    static final int COUNT = 1000;

    @Benchmark
    public void log() {
        Logging.logMany(COUNT);
    }

    @Benchmark
    public void tracing() {
        Logging.traceMany(COUNT);
    }
}
