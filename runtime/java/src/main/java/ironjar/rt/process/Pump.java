package ironjar.rt.process;

import ironjar.rt.io.Description;
import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Interrupts;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;

/** Copies between a child's stream and a descriptor that Java cannot hand to it, and then closes both. */
final class Pump extends Thread {
    /** All that a pipe holds. */
    private static final int BUFFER_SIZE = 1 << 16;

    private static final long IDLE_NANOS = 500_000_000;

    private final byte[] buffer = new byte[BUFFER_SIZE];
    private final Process process;
    private final int stream;
    private final int descriptor;

    private volatile long rounds;
    private volatile boolean isReading;

    /** Once started, it owns the descriptor. */
    Pump(Process process, int stream, int descriptor) {
        super("rust-pipe");
        this.process = process;
        this.stream = stream;
        this.descriptor = descriptor;
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            if (stream == 0) {
                feed();
            } else {
                drain();
            }
        } catch (IOException failure) {
            // Each side now meets a closed pipe, as it would have without a pump.
        } finally {
            Descriptors.closeQuietly(descriptor);
        }
    }

    private void feed() throws IOException {
        Description input = new ChildInput(process);
        try {
            Description from = Descriptors.get(descriptor);
            for (int count; (count = from.read(buffer)) > 0; ) {
                input.write(buffer, 0, count);
            }
        } finally {
            input.close();
        }
    }

    private void drain() throws IOException {
        try (InputStream from = stream == 1 ? process.getInputStream() : process.getErrorStream()) {
            // When the child ends, Java takes this monitor to close the pipe, to which its children may still write.
            synchronized (from) {
                Description to = Descriptors.get(descriptor);
                isReading = true;
                for (int count; (count = from.read(buffer)) > 0; rounds++) {
                    isReading = false;
                    for (int done = 0; done < count; ) {
                        done += to.write(buffer, done, count - done);
                    }
                    isReading = true;
                }
            }
        }
    }

    /** Waits until what the ended child wrote is in place, but not for its children, which may keep the pipe open. */
    void catchUp() {
        boolean wasInterrupted = false;
        long enough = rounds + 3;
        for (long seen = -1; isAlive() && rounds < enough && (rounds != seen || !isReading); ) {
            seen = isReading ? rounds : -1;
            long deadline = System.nanoTime() + IDLE_NANOS;
            for (long left = IDLE_NANOS; left > 0 && isAlive(); left = deadline - System.nanoTime()) {
                try {
                    TimeUnit.NANOSECONDS.timedJoin(this, left);
                } catch (InterruptedException interrupt) {
                    wasInterrupted = true;
                }
            }
        }
        Interrupts.restore(wasInterrupted);
    }
}
