package ironjar.rt;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/** An open file. Java can ask it only for its size, so its other attributes go by its path. */
final class OpenFile extends Endpoint {
    /** In the order of Rust's flags, from the lowest bit. */
    private static final StandardOpenOption[] OPTIONS = {
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.APPEND,
        StandardOpenOption.TRUNCATE_EXISTING,
        StandardOpenOption.CREATE,
        StandardOpenOption.CREATE_NEW,
    };

    final Path path;
    final BasicFileAttributes whenOpened;
    private final FileChannel channel;

    /** The one that has the position. Java does not let a channel that appends read. */
    private final FileChannel reader;

    private final boolean isWritable;
    private final boolean appends;

    private OpenFile(Path path, FileChannel channel, Set<StandardOpenOption> options) throws IOException {
        this.path = path.toAbsolutePath();
        this.channel = channel;
        whenOpened = FileFacts.read(path, true);
        appends = options.contains(StandardOpenOption.APPEND);
        isWritable = appends || options.contains(StandardOpenOption.WRITE);
        reader = appends && options.contains(StandardOpenOption.READ) ? FileChannel.open(path) : channel;
    }

    static Object open(byte[] name, int flags, int mode) throws IOException {
        Set<StandardOpenOption> options = EnumSet.noneOf(StandardOpenOption.class);
        for (int bit = 0; bit < OPTIONS.length; bit++) {
            if ((flags >> bit & 1) != 0) {
                options.add(OPTIONS[bit]);
            }
        }
        Set<StandardOpenOption> allowed = EnumSet.copyOf(options);
        if (options.contains(StandardOpenOption.APPEND)) {
            allowed.remove(StandardOpenOption.READ);
            allowed.remove(StandardOpenOption.TRUNCATE_EXISTING);
        }
        Path path = FileNames.resolveExisting(name);
        FileChannel channel = FileChannel.open(path, allowed, FileFacts.initial(mode));
        try {
            return new OpenFile(path, channel, options);
        } catch (IOException failure) {
            channel.close();
            throw failure;
        }
    }

    @Override
    int read(byte[] to) throws IOException {
        return Math.max(reader.read(ByteBuffer.wrap(to)), 0);
    }

    @Override
    int write(byte[] from) throws IOException {
        int count = channel.write(ByteBuffer.wrap(from));
        if (reader != channel) {
            moveToEnd();
        }
        return count;
    }

    void moveToEnd() throws IOException {
        reader.position(channel.size());
    }

    /** {@code origin} is 0 for the start, 1 for the position and 2 for the end. */
    long seek(int origin, long offset) throws IOException {
        long position = offset + (origin == 0 ? 0 : origin == 1 ? reader.position() : channel.size());
        reader.position(position);
        return position;
    }

    void resize(long size) throws IOException {
        if (!isWritable) {
            throw new Errno(Errno.EINVAL);
        }
        long position = reader.position();
        if (size <= channel.size()) {
            channel.truncate(size);
        } else if (appends) {
            try (FileChannel placing = FileChannel.open(requirePath(), StandardOpenOption.WRITE)) {
                placing.write(ByteBuffer.allocate(1), size - 1);
            }
        } else {
            channel.write(ByteBuffer.allocate(1), size - 1);
        }
        reader.position(position);
    }

    void sync(boolean withAttributes) throws IOException {
        channel.force(withAttributes);
    }

    byte[] facts() throws IOException {
        BasicFileAttributes current = currentFacts();
        return FileFacts.encode(path, current == null ? whenOpened : current, channel.size());
    }

    /** Null if the path no longer leads here. */
    BasicFileAttributes currentFacts() {
        try {
            BasicFileAttributes current = FileFacts.read(path, true);
            return Objects.equals(current.fileKey(), whenOpened.fileKey()) ? current : null;
        } catch (IOException gone) {
            return null;
        }
    }

    Path requirePath() throws IOException {
        if (currentFacts() == null) {
            throw new UnsupportedOperationException();
        }
        return path;
    }

    byte[] currentName() throws IOException {
        return FileNames.bytesOf(requirePath());
    }

    /** Whether a child that opens the path by itself reads or writes just where this would. */
    boolean canBeReopened(boolean forWriting) throws IOException {
        if (currentFacts() == null || !FileNames.isAscii(path.toString()) || forWriting && !isWritable) {
            return false;
        }
        return !whenOpened.isRegularFile() || (forWriting ? appends || reader.position() == channel.size() : reader.position() == 0);
    }

    @Override
    void close() throws IOException {
        try {
            FileLocks.unlock(this);
            reader.close();
        } finally {
            channel.close();
        }
    }
}
