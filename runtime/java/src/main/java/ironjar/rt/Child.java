package ironjar.rt;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** A child process. Rust sets up its three streams, by their numbers, and then starts it. */
final class Child {
    static final int RUNNING = Integer.MIN_VALUE;

    private static final int SIGKILL = 9;

    /** Java reports death by a signal as a shell does. */
    private static final int KILLED = 128 + SIGKILL;

    private final ProcessBuilder builder;
    private final Endpoint[] connected = new Endpoint[3];
    private final boolean[] isPumped = new boolean[3];

    /** The pumps whose output must be in place when a wait returns. */
    private final List<Pump> awaited = new ArrayList<>();

    private Process process;
    private boolean wasKilled;
    private boolean hasEnded;

    private Child(ProcessBuilder builder) {
        this.builder = builder;
    }

    static Object prepare(byte[] arguments, byte[] variables, byte[] folder) throws IOException {
        return new Child(ChildCommand.build(arguments, variables, folder));
    }

    void inherit(int stream) {
        redirect(stream, ProcessBuilder.Redirect.INHERIT);
    }

    void silence(int stream) {
        redirect(stream, new File(FileNames.IS_UNIX ? "/dev/null" : "NUL"));
    }

    void connect(int stream, Object object) throws IOException {
        if (stream == 2 && object == connected[1]) {
            builder.redirectErrorStream(true);
            return;
        }
        connected[stream] = (Endpoint) object;
        if (object instanceof OpenFile && ((OpenFile) object).canBeReopened(stream != 0)) {
            redirect(stream, ((OpenFile) object).path.toFile());
        } else {
            isPumped[stream] = true;
        }
    }

    private void redirect(int stream, File file) {
        redirect(stream, stream == 0 ? ProcessBuilder.Redirect.from(file) : ProcessBuilder.Redirect.appendTo(file));
    }

    private void redirect(int stream, ProcessBuilder.Redirect redirect) {
        if (stream == 0) {
            builder.redirectInput(redirect);
        } else if (stream == 1) {
            builder.redirectOutput(redirect);
        } else {
            builder.redirectError(redirect);
        }
    }

    void start() throws IOException {
        process = builder.start();
        for (int stream = 0; stream < connected.length; stream++) {
            if (isPumped[stream]) {
                Endpoint own = (Endpoint) pipe(stream);
                Endpoint other = (Endpoint) connected[stream].retain();
                Pump pump = stream == 0 ? new Pump(other, own) : new Pump(own, other);
                pump.start();
                boolean isStandard = other instanceof StreamEndpoint && ((StreamEndpoint) other).isStandard();
                if (stream != 0 && (isStandard || other instanceof OpenFile)) {
                    awaited.add(pump);
                }
            }
        }
    }

    Object pipe(int stream) {
        return new StreamEndpoint(
                stream == 0 ? process.getOutputStream() : stream == 1 ? process.getInputStream() : process.getErrorStream());
    }

    int id() throws ReflectiveOperationException {
        try {
            return ((Long) Process.class.getMethod("pid").invoke(process)).intValue();
        } catch (NoSuchMethodException onJava8) {
            Field id = process.getClass().getDeclaredField("pid");
            id.setAccessible(true);
            return id.getInt(process);
        }
    }

    void kill() throws ReflectiveOperationException {
        wasKilled |= process.isAlive();
        try {
            // The process's own method also closes the pipes, and what is in them is lost.
            Object handle = Process.class.getMethod("toHandle").invoke(process);
            Class.forName("java.lang.ProcessHandle").getMethod("destroyForcibly").invoke(handle);
        } catch (NoSuchMethodException onJava8) {
            process.destroyForcibly();
        }
    }

    /** The exit code, a signal's number negated, or {@link #RUNNING}. */
    int status(boolean waits) throws IOException {
        if (waits) {
            Interrupts.outlast(process::waitFor);
        } else if (process.isAlive()) {
            return RUNNING;
        }
        if (!hasEnded) {
            hasEnded = true;
            awaited.forEach(pump -> Interrupts.outlast(pump::join));
            catchUpWithFiles();
        }
        return wasKilled && process.exitValue() == KILLED ? -SIGKILL : process.exitValue();
    }

    /** Natively the child would have shared their positions. */
    private void catchUpWithFiles() throws IOException {
        for (int stream = 1; stream < connected.length; stream++) {
            if (connected[stream] instanceof OpenFile && !isPumped[stream]) {
                try {
                    ((OpenFile) connected[stream]).moveToEnd();
                } catch (IOException noPosition) {
                    // It is closed by now, or is no regular file.
                }
            }
        }
    }
}
