package ironjar.rt;

import java.io.IOException;
import java.util.Arrays;

/** Copies between a child and an endpoint that Java cannot hand to it, and then releases both. */
final class Pump extends Thread {
    private static final int BUFFER_SIZE = 1 << 16;

    private final Endpoint from;
    private final Endpoint to;

    Pump(Endpoint from, Endpoint to) {
        super("rust-pipe");
        this.from = from;
        this.to = to;
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            try {
                copy();
            } finally {
                try {
                    to.release();
                } finally {
                    from.release();
                }
            }
        } catch (IOException failure) {
            // Each side now meets a closed pipe, as it would have without a pump.
        }
    }

    private void copy() throws IOException {
        byte[] buffer = new byte[BUFFER_SIZE];
        for (int count; (count = from.read(buffer)) > 0; ) {
            for (int done = 0; done < count; ) {
                done += to.write(Arrays.copyOfRange(buffer, done, count));
            }
        }
    }
}
