package ironjar.rt.io;

import java.io.IOException;
import java.nio.file.Path;

/** An open folder on Windows, where Java has no channel for one. Code for Unix opens folders to sync or list them. */
final class WindowsFolder extends OpenFile {
    private final FileFacts factsBeforeOpening;

    WindowsFolder(Path path, int flags, FileFacts factsBeforeOpening) {
        super(path, flags);
        this.factsBeforeOpening = factsBeforeOpening;
    }

    @Override
    public void open() {
        Inode.join(this, factsBeforeOpening);
    }

    @Override
    public void close() {
        Inode own = inode;
        if (own != null) {
            own.leave(this);
        }
    }

    @Override
    public int read(byte[] to) throws IOException {
        throw new Errno(Errno.EISDIR);
    }

    @Override
    long seek(int origin, long offset) {
        return 0;
    }

    @Override
    FileFacts facts() {
        FileFacts current = inode.currentFacts();
        return current != null ? current : inode.lastFacts().withNoName(this, 0);
    }

    @Override
    boolean mayWait() {
        return false;
    }

    @Override
    public Path shareWithChild(boolean forWriting) {
        return null;
    }
}
