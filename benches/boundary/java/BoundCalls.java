package benchmarks;

import boundary.bound.Bound;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A loop of calls to the JDK, from Rust through bindings and from Java. The JIT may inline both. */
@State(Scope.Thread)
public class BoundCalls {
    @Param("1000")
    public int elements;

    private int modulus = 1_000_003;
    private SplittableRandom random = new SplittableRandom(1);

    @Benchmark
    public int staticFromRust() {
        return Bound.staticCalls(elements, modulus);
    }

    @Benchmark
    public int staticFromJava() {
        int sum = 0;
        for (int next = 0; next < elements; next++) {
            sum = Math.floorMod(sum + next, modulus);
        }
        return sum;
    }

    @Benchmark
    public int virtualFromRust() {
        return Bound.virtualCalls(elements, random);
    }

    @Benchmark
    public int virtualFromJava() {
        int sum = 0;
        for (int i = 0; i < elements; i++) {
            sum ^= random.nextInt();
        }
        return sum;
    }
}
