package ironjar.rt.io;

import ironjar.rt.boot.Launcher;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** A standard stream. A program uses the process's own; a library shares {@code System}'s with its host. */
public final class Stdio extends Description {
    public final int number;

    /** Null in a library. */
    private final InputStream ownInput;

    private final OutputStream ownOutput;

    Stdio(int number) {
        this.number = number;
        boolean isOwn = Launcher.isProgram();
        ownInput = isOwn && number == 0 ? new FileInputStream(FileDescriptor.in) : null;
        ownOutput = isOwn && number > 0
                ? new FileOutputStream(number == 1 ? FileDescriptor.out : FileDescriptor.err)
                : null;
    }

    @Override
    public int read(byte[] to) throws IOException {
        if (number != 0) {
            throw new Errno(Errno.EBADF);
        }
        // The host's stream may be a channel, which would close itself on meeting the flag.
        boolean wasInterrupted = Interrupts.hide();
        try {
            while (true) {
                try {
                    return Math.max((ownInput != null ? ownInput : System.in).read(to), 0);
                } catch (InterruptedIOException interrupt) {
                    // A timeout is a subclass.
                    if (interrupt.getClass() != InterruptedIOException.class) {
                        throw interrupt;
                    }
                    Interrupts.hide();
                    wasInterrupted = true;
                    if (interrupt.bytesTransferred > 0) {
                        return interrupt.bytesTransferred;
                    }
                }
            }
        } finally {
            Interrupts.restore(wasInterrupted);
        }
    }

    @Override
    public int write(byte[] from, int offset, int length) throws IOException {
        if (number == 0) {
            throw new Errno(Errno.EBADF);
        } else if (ownOutput != null) {
            ownOutput.write(from, offset, length);
            return length;
        }
        PrintStream shared = number == 1 ? System.out : System.err;
        boolean wasInterrupted = Interrupts.hide();
        try {
            // A PrintStream tells only whether any write ever failed, so only the first failure is known.
            boolean hadFailed = shared.checkError();
            shared.write(from, offset, length);
            // This flushes too.
            if (shared.checkError() && !hadFailed) {
                throw new Errno(Errno.EPIPE);
            }
            return length;
        } finally {
            Interrupts.restore(wasInterrupted);
        }
    }
}
