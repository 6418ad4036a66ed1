package benchmarks;

import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What each of the three passes. These are fields, which the JIT cannot fold. */
@State(Scope.Thread)
public abstract class Inputs {
    static final int POINTS = 100;

    String text = "sixteen letters.";
    byte[] megabyte = new byte[1 << 20];
    int number = 41;

    Inputs() {
        megabyte[megabyte.length - 1] = 7;
    }

    /** Takes what each benchmark gave, as far as the three have the same types. */
    final void check(String string, int recordX, int lastX, byte array, int callback) {
        if (!text.equals(string) || recordX != 4 || lastX != POINTS - 1 || array != 7 || callback != 42) {
            throw new AssertionError("a call gave a wrong result");
        }
    }
}
