package ironjar.rt.io;

import ironjar.rt.process.ChildInput;
import java.io.IOException;

/** What {@code fcntl}, {@code ioctl} and {@code dup2} ask of a descriptor. */
final class DescriptorControl {
    private DescriptorControl() {}

    static void duplicateOnto(int descriptor, int target) throws IOException {
        Descriptors.get(descriptor);
        if (descriptor != target) {
            // Closing may wait, and so comes after the swap, which no other thread may come into.
            int old = -1;
            synchronized (Descriptors.class) {
                Description[] all = Descriptors.prepare();
                if (target >= 0 && target < all.length && all[target] != null) {
                    old = Descriptors.duplicate(target, 0);
                    Descriptors.close(target);
                }
                Descriptors.duplicate(descriptor, target);
            }
            if (old >= 0) {
                Descriptors.closeQuietly(old);
            }
        }
    }

    static int flags(int descriptor) throws IOException {
        Description description = Descriptors.get(descriptor);
        if (description instanceof Pollable) {
            Pollable own = (Pollable) description;
            return own.access() | (own.isNonBlocking ? OpenFile.O_NONBLOCK : 0);
        } else if (description instanceof OpenFile) {
            return ((OpenFile) description).flags();
        }
        return description instanceof ChildInput ? Pollable.WRITE_ONLY : Pollable.READ_WRITE;
    }

    /** Of one that cannot be polled. */
    static boolean mayWait(Description description) {
        return !(description instanceof OpenFile) || ((OpenFile) description).mayWait();
    }

    static void setNonBlocking(int descriptor, boolean value) throws IOException {
        Description description = Descriptors.get(descriptor);
        if (description instanceof Pollable) {
            ((Pollable) description).isNonBlocking = value;
        } else if (value && mayWait(description)) {
            int pipe = Descriptors.get(descriptor, ChildInput.class, Errno.ENOSYS).asPipe();
            try {
                duplicateOnto(pipe, descriptor);
            } finally {
                Descriptors.closeQuietly(pipe);
            }
            setNonBlocking(descriptor, true);
        }
    }

    static int available(int descriptor) throws IOException {
        return Descriptors.get(descriptor, Pollable.class, Errno.ENOSYS).available();
    }
}
