package ironjar.rt.process;

import ironjar.rt.io.Description;
import ironjar.rt.io.Errno;
import java.io.IOException;
import java.io.OutputStream;

/** The parent's end of the pipe to a child's standard input. */
final class ChildInput extends Description {
    private final OutputStream stream;

    ChildInput(Process process) {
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

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
