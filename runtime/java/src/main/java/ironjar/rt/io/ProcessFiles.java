package ironjar.rt.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.BasicFileAttributes;

/** Linux's links to the files that this process has open. Each leads to its file whatever becomes of the name. */
final class ProcessFiles {
    /** Not constant, so that tests can stand in for a system that has none. */
    static boolean areHidden;

    private static final String FOLDER = "/proc/self/fd";

    /** The system hands out the lowest free number, so the next file often has it again. */
    private static volatile Path lastFound;

    private ProcessFiles() {}

    static boolean exist() {
        return !areHidden && FileNames.isUnix() && new File(FOLDER).isDirectory();
    }

    static Path link(int number) {
        return Paths.get(FOLDER, Integer.toString(number));
    }

    static boolean isLink(Path path) {
        return path.startsWith(FOLDER);
    }

    /** The link as a child process must spell it. */
    static Path forChild(Path link) throws IOException {
        return link.getParent().toRealPath().resolve(link.getFileName());
    }

    /** A link to the file with this key, or null. */
    static Path find(Object key) {
        Path likely = lastFound;
        if (!exist()) {
            return null;
        } else if (likely != null && leadsTo(likely, key)) {
            return likely;
        }
        String[] numbers = new File(FOLDER).list();
        // A file that is still open is more often new than old.
        for (int i = numbers == null ? -1 : numbers.length - 1; i >= 0; i--) {
            Path link = Paths.get(FOLDER, numbers[i]);
            if (leadsTo(link, key)) {
                lastFound = link;
                return link;
            }
        }
        return null;
    }

    private static boolean leadsTo(Path link, Object key) {
        try {
            return key.equals(Files.readAttributes(link, BasicFileAttributes.class).fileKey());
        } catch (IOException closed) {
            return false;
        }
    }
}
