import inout.Inout;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.rustlang.runtime.RustPanic;

/** A library prints to the host's {@code System.out}. */
public final class StdoutTest {
    private static final class Log extends OutputStream {
        final StringBuffer text = new StringBuffer();
        volatile Throwable failure;

        Log() {
            System.setOut(new PrintStream(this));
        }

        @Override
        public void write(int next) throws IOException {
            if (failure instanceof IOException) {
                throw (IOException) failure;
            } else if (failure instanceof Error) {
                throw (Error) failure;
            } else if (failure != null) {
                throw (RuntimeException) failure;
            }
            text.append((char) next);
        }

        void expectHealthy() throws Exception {
            failure = null;
            Check.onAnotherThread(() -> {
                Inout.print("healthy\n");
                return null;
            });
            Check.equal("healthy\n", text.toString());
        }
    }

    public static void aFailedWriteByJavaIsNotRusts() throws Exception {
        Log log = new Log();
        log.failure = new IOException();
        System.out.println("lost");
        log.expectHealthy();
    }

    public static void aFailedWriteByRustFailsOnlyItsCall() throws Exception {
        for (Throwable failure : new Throwable[] {new IOException(), new IllegalStateException()}) {
            Log log = new Log();
            log.failure = failure;
            Check.throwing(RustPanic.class, () -> Inout.print("lost\n"));
            log.expectHealthy();
        }
    }

    public static void anErrorUnwindsThroughRust() throws Exception {
        for (Error error : new Error[] {new StackOverflowError(), new OutOfMemoryError()}) {
            Log log = new Log();
            log.failure = error;
            Check.same(error, Check.throwing(Error.class, () -> Inout.print("lost\n")));
            log.expectHealthy();
        }
    }

    public static void anUnfinishedLineIsNotHeldBack() {
        Log log = new Log();
        Inout.print("one\ntwo");
        Check.equal("one\ntwo", log.text.toString());
        Check.that(!Inout.printsToTerminal());
    }
}
