package ironjar.rt;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The parent's end of a pipe to a child, or one of the parent's own output streams. */
final class StreamEndpoint extends Endpoint {
    private final Closeable stream;

    StreamEndpoint(Closeable stream) {
        this.stream = stream;
    }

    static Object standard(boolean isError) {
        return new StreamEndpoint(isError ? System.err : System.out);
    }

    @Override
    int read(byte[] to) throws IOException {
        return Math.max(((InputStream) stream).read(to), 0);
    }

    @Override
    int write(byte[] from) throws IOException {
        try {
            ((OutputStream) stream).write(from);
            ((OutputStream) stream).flush();
        } catch (IOException failure) {
            // Java closes the stream when the child ends, and says only that.
            throw new Errno(Errno.EPIPE);
        }
        return from.length;
    }

    boolean isStandard() {
        return stream instanceof PrintStream;
    }

    @Override
    void close() throws IOException {
        if (!isStandard()) {
            stream.close();
        }
    }
}
