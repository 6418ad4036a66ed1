import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.concurrent.atomic.AtomicInteger;
import sample.errors.Errors;
import sample.errors.Jam;

/** What the manual lists as a limit fails with its reason, and harms no later call. */
public final class LimitTest {
    public static void lentTextsDoNotGrowWithoutEnd() {
        String large = new String(new char[1 << 20]);
        Check.equal(100L << 20, Errors.labelLengths(() -> large, 100));
        AtomicInteger count = new AtomicInteger();
        Check.Action endless = () -> Errors.labelLengths(() -> large + count.incrementAndGet(), 100);
        Check.that(Check.throwing(IllegalArgumentException.class, endless).getMessage().contains("use `String`"));
        Check.equal(1L, Errors.labelLengths(() -> "a", 1));
    }

    public static void aDeserializedObjectHasNoRustState() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Jam jam = new Jam(2);
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
            stream.writeObject(jam);
        }
        Jam copy = (Jam) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        Check.that(Check.throwing(IllegalStateException.class, copy::tray).getMessage().contains("deserialized"));
        Check.equal(2, jam.tray());
    }
}
