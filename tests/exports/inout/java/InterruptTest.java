import inout.Inout;
import inout.Shared;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** An interrupt, before a call or during it, breaks nothing and is still set afterwards. */
public final class InterruptTest {
    private static final List<Consumer<Shared>> USES = Arrays.asList(
            Shared::useFile, Shared::useLog, Shared::useLock, Shared::useNamedPipe, Shared::useListener,
            Shared::useConnection, Shared::useDatagrams, Shared::usePipe, Shared::useChild);

    public static void sharedThingsOutlastInterrupts() throws Exception {
        try (Shared shared = Shared.open(Files.createTempDirectory("shared").toString())) {
            for (Consumer<Shared> use : USES) {
                underInterrupts(() -> use.accept(shared));
                use.accept(shared);
            }
        }
    }

    public static void aReadOfStdinOutlastsInterrupts() throws Exception {
        InputStream real = System.in;
        try (PipedOutputStream typed = new PipedOutputStream()) {
            System.setIn(new PipedInputStream(typed));
            Thread reader = Thread.currentThread();
            FutureTask<Object> typist = Check.started(() -> {
                Thread.sleep(100);
                reader.interrupt();
                Thread.sleep(100);
                typed.write("line\n".getBytes("UTF-8"));
                typed.flush();
                return null;
            });
            Check.equal("line", Inout.readLine());
            Check.that(Thread.interrupted());
            typist.get();
        } finally {
            System.setIn(real);
        }
    }

    public static void aPendingInterruptSparesTheHostsChannel() throws Exception {
        PrintStream real = System.out;
        Path log = Files.createTempFile("stdout", "");
        try (FileChannel channel = FileChannel.open(log, StandardOpenOption.WRITE)) {
            System.setOut(new PrintStream(Channels.newOutputStream(channel)));
            Inout.print("ke");
            Thread.currentThread().interrupt();
            Inout.print("pt\n");
            Check.that(Thread.interrupted() && channel.isOpen());
            Check.equal(Arrays.asList("kept"), Files.readAllLines(log));
        } finally {
            System.setOut(real);
        }
    }

    private static void underInterrupts(Runnable use) throws Exception {
        for (boolean isVirtual : new boolean[] {false, true}) {
            FutureTask<Object> pending = new FutureTask<>(() -> {
                Thread.currentThread().interrupt();
                use.run();
                Check.that(Thread.interrupted());
                use.run();
                Check.that(!Thread.interrupted());
            }, null);
            start(pending, isVirtual);
            pending.get();

            FutureTask<Object> stormed = new FutureTask<>(() -> {
                for (int round = 0; round < 10; round++) {
                    use.run();
                    Thread.interrupted();
                }
            }, null);
            for (Thread thread = start(stormed, isVirtual); !stormed.isDone(); LockSupport.parkNanos(20_000)) {
                thread.interrupt();
            }
            stormed.get();
        }
    }

    /** Before JDK 21 no thread is virtual. */
    private static Thread start(Runnable task, boolean isVirtual) throws Exception {
        String version = System.getProperty("java.specification.version");
        if (isVirtual && !version.contains(".") && Integer.parseInt(version) >= 21) {
            return (Thread) Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, task);
        }
        Thread thread = new Thread(task);
        thread.start();
        return thread;
    }
}
