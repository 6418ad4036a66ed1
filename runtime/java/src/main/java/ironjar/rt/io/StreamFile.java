package ironjar.rt.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;

/** An open file that has no positions: a named pipe, a terminal, or a device such as {@code /dev/null}. */
final class StreamFile extends OpenFile {
    private final FileFacts factsBeforeOpening;

    /** Holds both ends of a named pipe, or opening the first stream would wait for the second. */
    private final FileChannels bothWays = new FileChannels(FileChannels.READ | FileChannels.WRITE);

    private InputStream input;
    private OutputStream output;

    StreamFile(Path path, int flags, FileFacts factsBeforeOpening) {
        super(path, flags);
        this.factsBeforeOpening = factsBeforeOpening;
    }

    @Override
    public void open() throws IOException {
        Inode.join(this, factsBeforeOpening);
        if (isReadable() && isWritable()) {
            bothWays.open(path, 0, 0);
        }
        input = isReadable() ? Files.newInputStream(path) : null;
        output = isWritable() ? Files.newOutputStream(path, StandardOpenOption.WRITE) : null;
        bothWays.close();
    }

    @Override
    public void close() throws IOException {
        Inode own = inode;
        if (own != null) {
            own.leave(this);
        }
        try {
            if (output != null) {
                output.close();
            }
        } finally {
            bothWays.close();
            if (input != null) {
                input.close();
            }
        }
    }

    @Override
    public int read(byte[] to) throws IOException {
        return input == null ? super.read(to) : Math.max(input.read(to), 0);
    }

    @Override
    public int write(byte[] from, int offset, int length) throws IOException {
        if (output == null) {
            throw new Errno(Errno.EBADF);
        }
        output.write(from, offset, length);
        return length;
    }

    @Override
    public ToLongFunction<Callable<Long>> shield() {
        return Shield.ifNeeded();
    }

    @Override
    boolean mayWait() {
        return factsBeforeOpening.is(FileFacts.FIFO) || isTerminal();
    }

    boolean isTerminal() {
        return factsBeforeOpening.is(FileFacts.CHARACTER_DEVICE) && Terminals.isAt(path);
    }

    @Override
    long seek(int origin, long offset) throws IOException {
        if (factsBeforeOpening.is(FileFacts.FIFO) || isTerminal()) {
            throw new Errno(Errno.ESPIPE);
        }
        return 0;
    }

    @Override
    FileFacts facts() {
        FileFacts current = inode.currentFacts();
        return current != null ? current : new FileFacts(this, inode.lastFacts().mode, 0);
    }

    /** Not a named pipe, whose opening could wait for another end that has come and gone. */
    @Override
    public Path shareWithChild(boolean forWriting) {
        boolean isAllowed = forWriting ? isWritable() : isReadable();
        return isAllowed && !factsBeforeOpening.is(FileFacts.FIFO) ? inode.findPath() : null;
    }
}
