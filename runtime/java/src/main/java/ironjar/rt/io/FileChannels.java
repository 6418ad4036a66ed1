package ironjar.rt.io;

import ironjar.rt.boot.Reflection;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * What the system has opened for a file. An interrupt would close a {@code FileChannel}, so this is an
 * asynchronous one that runs in its caller's thread. That kind cannot append, which a stream does.
 */
final class FileChannels {
    static final int READ = 1;
    static final int WRITE = 2;
    static final int APPEND = 4;

    /** It also has the flags that make writes durable. It is 0 for channels that may not be used again. */
    int access;

    AsynchronousFileChannel positional;
    OutputStream appending;
    /** Only this kind can be mapped. Closing it sooner than the others would end the file's locks. */
    FileChannel mappable;

    /** The next spare of its {@link FileLocks}. */
    FileChannels next;

    FileChannels(int access) {
        this.access = access;
    }

    /** Of POSIX's flags, it heeds those that create or empty the file. */
    void open(Path path, int flags, int mode) throws IOException {
        Set<OpenOption> options = new HashSet<>();
        addIf(access & READ, StandardOpenOption.READ, options);
        addIf(access & WRITE, StandardOpenOption.WRITE, options);
        addIf(access & OpenFile.O_DSYNC, StandardOpenOption.DSYNC, options);
        addIf(access & OpenFile.O_SYNC, StandardOpenOption.SYNC, options);
        addIf(flags & OpenFile.O_CREAT, StandardOpenOption.CREATE, options);
        addIf(flags & OpenFile.O_EXCL, StandardOpenOption.CREATE_NEW, options);
        addIf(flags & OpenFile.O_TRUNC, StandardOpenOption.TRUNCATE_EXISTING, options);
        // On Windows the system does the work, and an executor of our own would cost a thread for each file.
        positional = AsynchronousFileChannel.open(
                path, options, FileNames.isUnix() ? new InPlace() : null, FileChanges.initial(mode));
    }

    private static void addIf(int bit, OpenOption option, Set<OpenOption> options) {
        if (bit != 0) {
            options.add(option);
        }
    }

    void openAppending(Path path) throws IOException {
        OpenOption more = (access & OpenFile.O_DSYNC) != 0 ? StandardOpenOption.SYNC : StandardOpenOption.WRITE;
        appending = Files.newOutputStream(path, StandardOpenOption.APPEND, more);
        access |= APPEND;
    }

    static int countOf(Future<Integer> transfer) {
        boolean wasInterrupted = false;
        try {
            while (true) {
                try {
                    return transfer.get();
                } catch (InterruptedException interrupt) {
                    wasInterrupted = true;
                } catch (ExecutionException failure) {
                    throw Reflection.rethrow(failure.getCause());
                }
            }
        } finally {
            Interrupts.restore(wasInterrupted);
        }
    }

    void close() throws IOException {
        access = 0;
        try {
            if (mappable != null) {
                mappable.close();
            }
            if (appending != null) {
                appending.close();
            }
        } finally {
            if (positional != null) {
                positional.close();
            }
        }
    }

    private static final class InPlace extends AbstractExecutorService {
        @Override
        public void execute(Runnable task) {
            task.run();
        }

        @Override
        public void shutdown() {}

        @Override
        public List<Runnable> shutdownNow() {
            return Collections.emptyList();
        }

        @Override
        public boolean isShutdown() {
            return false;
        }

        @Override
        public boolean isTerminated() {
            return false;
        }

        @Override
        public boolean awaitTermination(long timeout, TimeUnit unit) {
            return false;
        }
    }
}
