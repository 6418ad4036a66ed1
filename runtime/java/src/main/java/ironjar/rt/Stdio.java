package ironjar.rt;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The standard streams. A program uses the process's own; a library shares {@code System}'s with
 * its host. Results are a count of bytes, or Linux's error code negated.
 */
final class Stdio {
    private static final int STDOUT = 1;

    private static final int EIO = 5;
    private static final int EBADF = 9;
    private static final int EAGAIN = 11;
    private static final int EISDIR = 21;
    private static final int EFBIG = 27;
    private static final int ENOSPC = 28;
    private static final int EPIPE = 32;

    /** Bounds the copy on the Java heap; Rust repeats a partial transfer. */
    private static final int MAX_TRANSFER = 1 << 16;

    private Stdio() {}

    /** Apart, so that a library runs no static initialiser, which a stack overflow would fail for good. */
    private static final class Own {
        static final InputStream IN = new FileInputStream(FileDescriptor.in);
        static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
        static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);
    }

    static int read(long buffer, long capacity) {
        byte[] bytes = new byte[(int) Math.min(capacity, MAX_TRANSFER)];
        try {
            int count = Math.max((Launcher.isProgram() ? Own.IN : System.in).read(bytes), 0);
            Memory.write(buffer, bytes, 0, count);
            return count;
        } catch (IOException failure) {
            return -codeOf(failure, EIO);
        }
    }

    static int write(int descriptor, long address, long length) {
        byte[] bytes = new byte[(int) Math.min(length, MAX_TRANSFER)];
        Memory.read(address, bytes, 0, bytes.length);
        if (!Launcher.isProgram()) {
            PrintStream shared = descriptor == STDOUT ? System.out : System.err;
            shared.write(bytes, 0, bytes.length);
            // This flushes too. A PrintStream does not say what went wrong.
            return shared.checkError() ? -EPIPE : bytes.length;
        }
        try {
            (descriptor == STDOUT ? Own.OUT : Own.ERR).write(bytes);
            return bytes.length;
        } catch (IOException failure) {
            // A closed pipe is the usual cause, and its text differs with the system and locale.
            return -codeOf(failure, EPIPE);
        }
    }

    /** Java keeps nothing of the system's error but its text. */
    private static int codeOf(IOException failure, int otherwise) {
        switch (String.valueOf(failure.getMessage())) {
            case "Input/output error":
                return EIO;
            case "Bad file descriptor":
            case "Stream Closed":
                return EBADF;
            case "Resource temporarily unavailable":
                return EAGAIN;
            case "Is a directory":
                return EISDIR;
            case "File too large":
                return EFBIG;
            case "No space left on device":
                return ENOSPC;
            default:
                return otherwise;
        }
    }
}
