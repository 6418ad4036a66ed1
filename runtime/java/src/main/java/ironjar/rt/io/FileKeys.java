package ironjar.rt.io;

import ironjar.rt.convert.Reply;
import ironjar.rt.convert.Slices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** What tells one file from another, for the port of same-file. */
final class FileKeys {
    private FileKeys() {}

    /** The {@link Reply} is the device and the inode, or on Windows the real path; null if the file is gone. */
    static long of(long name, long length, long buffer, long capacity) {
        try {
            Path path = FileNames.resolveExisting(Slices.bytes(name, length));
            Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
            return Reply.send((key != null ? key : path.toRealPath()).toString(), buffer, capacity);
        } catch (IOException gone) {
            return Reply.send(null, buffer, capacity);
        }
    }
}
