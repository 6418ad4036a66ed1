package ironjar.rt.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/**
 * One folder in the removal of a tree. Its entries are removed through the open folder and not by path, so
 * swapping a folder for a link meanwhile cannot lead out of the tree. Where the JDK cannot do that, the
 * path is checked before each removal.
 */
final class TreeRemoval {
    /** Null for the root. */
    private final TreeRemoval above;

    private final Path path;
    private final List<Path> names = new ArrayList<>();
    private Object key;

    /** Null where it goes by path. */
    private SecureDirectoryStream<Path> opened;

    private TreeRemoval(TreeRemoval above, Path path) {
        this.above = above;
        this.path = path;
    }

    static void remove(byte[] name) throws IOException {
        Path root = FileNames.resolve(name);
        FileFacts facts = FileFacts.read(root, false);
        if (facts.is(FileFacts.LINK)) {
            Folders.delete(root);
            return;
        } else if (!facts.is(FileFacts.FOLDER)) {
            throw new Errno(Errno.ENOTDIR);
        }
        TreeRemoval current = new TreeRemoval(null, root);
        try {
            current.open(facts.key);
            while (current != null) {
                TreeRemoval folder = current;
                try {
                    if (folder.names.isEmpty()) {
                        current = folder.above;
                        folder.close();
                        folder.removeItself();
                    } else {
                        Path next = folder.names.remove(folder.names.size() - 1);
                        Object key = folder.keyIfFolder(next);
                        if (key == null) {
                            folder.removeEntry(next, false);
                        } else {
                            current = new TreeRemoval(folder, folder.path.resolve(next));
                            current.open(key);
                        }
                    }
                } catch (NoSuchFileException removedByAnother) {
                    // As good as done.
                }
            }
        } finally {
            for (; current != null; current = current.above) {
                current.close();
            }
        }
    }

    /** Fails unless what it opens is the folder that was seen there. */
    private void open(Object expected) throws IOException {
        key = expected;
        // With the dot, nothing but a folder is opened.
        DirectoryStream<Path> entries = above == null || above.opened == null
                ? Files.newDirectoryStream(path.resolve("."))
                : above.opened.newDirectoryStream(path.getFileName().resolve("."));
        try {
            if (entries instanceof SecureDirectoryStream && !ProcessFiles.areHidden) {
                opened = (SecureDirectoryStream<Path>) entries;
                requireOwn(opened.getFileAttributeView(BasicFileAttributeView.class)
                        .readAttributes()
                        .fileKey());
            }
            for (Path entry : entries) {
                names.add(entry.getFileName());
            }
        } catch (DirectoryIteratorException failure) {
            throw failure.getCause();
        } finally {
            if (opened == null) {
                entries.close();
            }
        }
    }

    private void requireStillOwn() throws IOException {
        FileFacts facts = FileFacts.read(path, false);
        requireOwn(facts.is(FileFacts.FOLDER) ? facts.key : null);
    }

    private void requireOwn(Object found) throws IOException {
        if (!key.equals(found)) {
            throw new Errno(Errno.ENOTDIR);
        }
    }

    private Object keyIfFolder(Path name) throws IOException {
        if (opened != null) {
            BasicFileAttributes facts = opened.getFileAttributeView(
                            name, BasicFileAttributeView.class, LinkOption.NOFOLLOW_LINKS)
                    .readAttributes();
            return facts.isDirectory() ? facts.fileKey() : null;
        }
        FileFacts facts = FileFacts.read(path.resolve(name), false);
        requireStillOwn();
        return facts.is(FileFacts.FOLDER) ? facts.key : null;
    }

    private void removeEntry(Path name, boolean isFolder) throws IOException {
        if (opened == null) {
            requireStillOwn();
            Folders.delete(path.resolve(name));
        } else if (isFolder) {
            opened.deleteDirectory(name);
        } else {
            opened.deleteFile(name);
        }
    }

    private void removeItself() throws IOException {
        if (above == null) {
            Folders.delete(path);
        } else {
            above.removeEntry(path.getFileName(), true);
        }
    }

    private void close() throws IOException {
        if (opened != null) {
            opened.close();
        }
    }
}
