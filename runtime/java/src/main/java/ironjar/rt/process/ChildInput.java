package ironjar.rt.process;

import ironjar.rt.io.Description;
import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Errno;
import ironjar.rt.io.MemoryPipe;
import java.io.IOException;
import java.io.OutputStream;

/** The parent's end of the pipe to a child's standard input. */
public final class ChildInput extends Description {
    private final Process process;
    private final OutputStream stream;
    private volatile boolean isPumped;

    ChildInput(Process process) {
        this.process = process;
        stream = process.getOutputStream();
    }

    @Override
    public int write(byte[] from, int offset, int length) throws IOException {
        try {
            stream.write(from, offset, length);
            stream.flush();
        } catch (IOException failure) {
            // Java closes the stream when the child ends, and says only that.
            throw new Errno(Errno.EPIPE);
        }
        return length;
    }

    /** A new descriptor for a pipe that takes its place, and need not wait. */
    public int asPipe() throws IOException {
        long ends = MemoryPipe.create();
        try {
            new Pump(process, 0, (int) (ends >> 32)).start();
        } catch (Throwable failure) {
            Descriptors.closeQuietly((int) (ends >> 32));
            Descriptors.closeQuietly((int) ends);
            throw failure;
        }
        isPumped = true;
        return (int) ends;
    }

    @Override
    public void close() throws IOException {
        if (!isPumped) {
            stream.close();
        }
    }
}
