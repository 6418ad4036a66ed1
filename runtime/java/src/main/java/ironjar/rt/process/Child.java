package ironjar.rt.process;

import ironjar.rt.boot.Reflection;
import ironjar.rt.boot.Settings;
import ironjar.rt.io.Description;
import ironjar.rt.io.Descriptors;
import ironjar.rt.io.DiskFile;
import ironjar.rt.io.Errno;
import ironjar.rt.io.FileNames;
import ironjar.rt.io.Interrupts;
import ironjar.rt.io.OpenFile;
import ironjar.rt.io.Stdio;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.reflect.Field;
import java.nio.file.Path;

/** A child process. Closing its descriptor leaves it running. */
public final class Child extends Description {
    static final long RUNNING = -1;

    /** In place of a stream's descriptor: the null device. */
    private static final int NOTHING = -1;

    /** In place of the input's descriptor: a pipe, whose other end {@link #input} gives. */
    private static final int NEW_PIPE = -2;

    /** Java reports death by a signal as a shell does, by this plus its number. */
    private static final int SIGNALLED = 128;

    /** Whether a thread waits in order to raise SIGCHLD. {@link Processes} sets it. */
    boolean isWatched;

    private final ProcessBuilder builder;
    private final int[] streams;

    /** The pumps whose output must be in place when a wait returns. */
    private final Pump[] awaited = new Pump[3];

    volatile Process process;
    private boolean isSetUp;
    /** A bit for each signal that it was sent from here. */
    private volatile long signals;

    private Child(ProcessBuilder builder, int... streams) {
        this.builder = builder;
        this.streams = streams;
    }

    /** The caller keeps the descriptors of the three streams. */
    static int spawn(byte[] arguments, byte[] variables, byte[] folder, int input, int output, int error)
            throws IOException {
        return Descriptors.open(new Child(ChildCommand.build(arguments, variables, folder), input, output, error));
    }

    @Override
    public void open() throws IOException {
        boolean isMerged =
                streams[1] >= 0 && streams[2] >= 0 && Descriptors.get(streams[1]) == Descriptors.get(streams[2]);
        Redirect[] redirects = {redirectFor(0), redirectFor(1), isMerged ? Redirect.INHERIT : redirectFor(2)};
        builder.redirectInput(redirects[0]).redirectOutput(redirects[1]).redirectError(redirects[2]);
        process = builder.redirectErrorStream(isMerged).start();
        // The outputs first, before the child can end.
        for (int stream : new int[] {1, 2, 0}) {
            if (redirects[stream] == Redirect.PIPE && streams[stream] != NEW_PIPE) {
                startPump(stream);
            }
        }
        isSetUp = true;
    }

    /** Java can give a child the process's own streams and a file's name. The rest takes a pipe and a pump. */
    private Redirect redirectFor(int stream) throws IOException {
        File file = new File(FileNames.isUnix() ? "/dev/null" : "NUL");
        if (streams[stream] != NOTHING) {
            Description given = streams[stream] == NEW_PIPE ? null : Descriptors.get(streams[stream]);
            if (given instanceof Stdio && ((Stdio) given).number == stream) {
                return Redirect.INHERIT;
            }
            Path path = given instanceof OpenFile ? ((OpenFile) given).shareWithChild(stream != 0) : null;
            if (path == null || !ChildCommand.isSpellable(FileNames.bytesOf(path))) {
                return Redirect.PIPE;
            }
            file = path.toFile();
        }
        return stream == 0 ? Redirect.from(file) : Redirect.appendTo(file);
    }

    private void startPump(int stream) throws IOException {
        Description other = Descriptors.get(streams[stream]);
        boolean isAwaited = stream != 0 && (other instanceof Stdio || other instanceof DiskFile);
        int descriptor = Descriptors.duplicate(streams[stream], 0);
        try {
            Pump pump = new Pump(process, stream, descriptor);
            pump.start();
            awaited[stream] = isAwaited ? pump : null;
        } catch (Throwable failure) {
            Descriptors.closeQuietly(descriptor);
            throw failure;
        }
    }

    /** Rust was told that this one did not start. */
    @Override
    public void close() {
        if (process != null && !isSetUp) {
            process.destroyForcibly();
        }
    }

    private static Child of(int descriptor) throws IOException {
        return Descriptors.get(descriptor, Child.class, Errno.EBADF);
    }

    static int input(int descriptor) throws IOException {
        return Descriptors.open(new ChildInput(of(descriptor).process));
    }

    static int id(int descriptor) throws IOException, ReflectiveOperationException {
        return of(descriptor).id();
    }

    int id() throws ReflectiveOperationException {
        try {
            return ((Long) Reflection.invoke(Process.class.getMethod("pid"), process)).intValue();
        } catch (NoSuchMethodException onJava8) {
            Field id = process.getClass().getDeclaredField("pid");
            id.setAccessible(true);
            return id.getInt(process);
        }
    }

    static void signal(int descriptor, int number) throws IOException, ReflectiveOperationException {
        Child child = of(descriptor);
        if (child.process.isAlive()) {
            child.signal(number);
        }
    }

    synchronized void signal(int number) throws IOException, ReflectiveOperationException {
        signals |= 1L << number;
        if (Settings.jdk() > 8) {
            // The process's own methods also close the pipes, and what is in them is lost.
            Processes.signalHandle(Reflection.invoke(Process.class.getMethod("toHandle"), process), number);
        } else if (number == Processes.SIGKILL) {
            process.destroyForcibly();
        } else if (number == Processes.SIGTERM) {
            process.destroy();
        } else if (number != 0) {
            throw new Errno(Errno.ENOSYS);
        }
    }

    /** The exit code in the low half or a signal's number in the high, or else {@link #RUNNING}. */
    static long status(int descriptor, boolean waits) throws IOException {
        Child child = of(descriptor);
        if (!waits && child.process.isAlive()) {
            return RUNNING;
        }
        int code = exitCodeOf(child.process);
        for (int stream = 0; stream < child.awaited.length; stream++) {
            Pump pump = child.awaited[stream];
            if (pump != null) {
                pump.catchUp();
                child.awaited[stream] = null;
            }
        }
        long signal = code - SIGNALLED;
        boolean wasSent = signal > 0 && signal < Long.SIZE && (child.signals >> signal & 1) != 0;
        return wasSent ? signal << 32 : code & 0xFFFFFFFFL;
    }

    /** Waits for its end. */
    public static int exitCodeOf(Process process) {
        boolean wasInterrupted = false;
        try {
            while (true) {
                try {
                    return process.waitFor();
                } catch (InterruptedException interrupt) {
                    wasInterrupted = true;
                }
            }
        } finally {
            Interrupts.restore(wasInterrupted);
        }
    }
}
