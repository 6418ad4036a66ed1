package benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A coroutine's calls of suspend functions, which are in {@code kotlin/Awaiting.kt}. */
@State(Scope.Thread)
public class Awaits {
    @Param("10000")
    private int elements;

    private Object[] results;

    @Setup
    public void allocate() {
        results = new Object[elements];
    }

    @Benchmark
    public void readyInKotlin() {
        Awaiting.readyInKotlin(results);
    }

    @Benchmark
    public void readyInRust() {
        Awaiting.readyInRust(results);
    }

    @Benchmark
    public void suspendingInKotlin() {
        Awaiting.suspendingInKotlin(results);
    }

    @Benchmark
    public void suspendingInRust() {
        Awaiting.suspendingInRust(results);
    }
}
