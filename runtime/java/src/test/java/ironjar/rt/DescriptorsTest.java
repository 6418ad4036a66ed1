package ironjar.rt;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** The table of descriptors, and the files on a system that is not like Linux. */
final class DescriptorsTest {
    private static final int O_RDWR = 2;
    private static final byte[] ANY_PORT = Arrays.copyOf(new byte[] {Addresses.INET, 0, 0, 0, 127, 0, 0, 1}, 16);

    private static Object[] ballast;

    private static byte[] nameOf(Path path) {
        return path.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static int create(Path path) throws IOException {
        return OpenFile.open(nameOf(path), O_RDWR | OpenFile.O_CREAT, 0666);
    }

    static void testNumbersAreTheLowestFree() throws Exception {
        Path path = Files.createTempFile("numbers", "");
        for (int expected = 3; expected < 40; expected++) {
            Check.equal(expected, expected == 3 ? create(path) : Descriptors.duplicate(3, 0));
        }
        Descriptors.close(3);
        Check.equal(Errno.EBADF, Errno.of(Check.throwsA(IOException.class, () -> Descriptors.close(3))));
        Check.throwsA(IOException.class, () -> create(path.resolve("absent")));
        Check.equal(3, Descriptors.duplicate(39, 0));
        Check.equal(7, OpenFile.seek(4, 0, 7));
        Check.equal(7, OpenFile.seek(3, 1, 0));
        for (int descriptor = 3; descriptor < 40; descriptor++) {
            Descriptors.close(descriptor);
        }
    }

    /** Opens and uses one of everything as Rust would, which closes what it has while it unwinds. */
    private static final class Work {
        final byte[] name = nameOf(Files.createTempFile("work", ""));
        final long buffer = Heap.allocate(64, true);
        final int[] held = new int[8];
        int count;

        Work() throws IOException {}

        void run() throws IOException {
            closeAll();
            Probes.beforeJava();
            int file = OpenFile.open(name, O_RDWR | OpenFile.O_APPEND, 0);
            held[count++] = file;
            Check.that(FileLocks.lock(file, false, false));
            Check.equal(8, Descriptors.write(file, buffer, 8));
            int reader = OpenFile.open(name, OpenFile.O_RDONLY, 0);
            held[count++] = reader;
            Check.equal(8, Descriptors.read(reader, buffer, 8));
            long ends = MemoryPipe.create();
            held[count++] = (int) ends;
            held[count++] = (int) (ends >> 32);
            int listener = Sockets.create(Addresses.INET, Socket.STREAM, 0);
            held[count++] = listener;
            Sockets.bind(listener, ANY_PORT);
            Sockets.listen(listener, 8);
            int client = Sockets.create(Addresses.INET, Socket.STREAM, 0);
            held[count++] = client;
            Sockets.connect(client, Sockets.address(listener, false));
            int server = Sockets.accept(listener);
            held[count++] = server;
            Check.equal(8, Descriptors.write(client, buffer, 8));
            Check.equal(8, Descriptors.read(server, buffer, 8));
            closeAll();
        }

        void closeAll() throws IOException {
            for (; count > 0; count--) {
                Descriptors.close(held[count - 1]);
            }
            Probes.beforeJava();
            Descriptors.prepare();
        }

        void expectNothingLeft() throws Exception {
            Check.onThreads(1, this::run);
            Check.equal(3, Arrays.stream(Descriptors.prepare()).filter(it -> it != null).count());
            Check.same(null, Inode.ifOpen(FileFacts.find(FileNames.resolve(name)).key));
        }
    }

    static void testAnOverflowAtAnyDepthLeavesNothingBehind() throws Exception {
        Work work = new Work();
        work.run();
        int before = new File("/dev/fd").list().length;
        OverflowTest.repeatAtTheEdge(4, () -> Check.run(work::run));
        work.expectNothingLeft();
        Check.that(new File("/dev/fd").list().length <= before);
    }

    static void testAFullHeapLeavesNothingBehind() throws Exception {
        Work work = new Work();
        work.run();
        int failures = 0;
        for (int size = 1 << 20; size >= 16; size /= 4) {
            try {
                while (true) {
                    ballast = new Object[] {ballast, new byte[size]};
                }
            } catch (OutOfMemoryError full) {
                // Smaller pieces may still fit.
            }
        }
        // Each round has a little more room, and so gets a little further.
        for (boolean isDone = false; !isDone; failures += isDone ? 0 : 1) {
            try {
                work.run();
                isDone = true;
            } catch (OutOfMemoryError full) {
                ballast = (Object[]) ballast[0];
            }
        }
        ballast = null;
        Check.that(failures > 0);
        work.expectNothingLeft();
    }

    private static long modifiedSeconds(int file) throws IOException {
        ByteBuffer words = ByteBuffer.wrap(OpenFile.facts(file)).order(ByteOrder.LITTLE_ENDIAN);
        return words.getLong(96) < 0 ? -1 : words.getLong(88);
    }

    static void testWithoutLinksOwnRenamesAreFollowedAndOthersFail() throws Exception {
        ProcessFiles.areHidden = true;
        Path root = Files.createTempDirectory("renames");
        int file = create(Files.createDirectory(root.resolve("a")).resolve("file"));
        Folders.rename(nameOf(root.resolve("a")), nameOf(root.resolve("b")));
        Folders.rename(nameOf(root.resolve("b/file")), nameOf(root.resolve("b/other")));
        FileChanges.setTimesOfOpen(file, 77, 0, 0, -1);
        Check.equal(77_000, root.resolve("b/other").toFile().lastModified());
        Check.equal(77, modifiedSeconds(file));

        Files.move(root.resolve("b/other"), root.resolve("unseen"));
        Files.createFile(root.resolve("b/other"));
        Check.equal(-1, modifiedSeconds(file));
        Check.equal(Errno.ENOTSUP, Errno.of(Check.throwsA(IOException.class, () -> FileChanges.setModeOfOpen(file, 0))));
        Descriptors.close(file);

        Path outside = Files.createFile(Files.createTempDirectory("outside").resolve("kept"));
        Files.createSymbolicLink(root.resolve("b/link"), outside.getParent());
        TreeRemoval.remove(nameOf(root));
        Check.that(Files.exists(outside) && !Files.exists(root));
        ProcessFiles.areHidden = false;
    }

    static void testAShieldKeepsInterruptsAway() throws Exception {
        Thread caller = Thread.currentThread();
        Check.equal(7, Shield.call(() -> {
            caller.interrupt();
            return Thread.currentThread().isInterrupted() ? 0L : 7L;
        }));
        Check.that(Thread.interrupted());
        Check.throwsA(Errno.class, () -> Shield.call(() -> (long) Descriptors.duplicate(-1, 0)));
    }

    static void testEachBitOfASeedVaries() {
        long buffer = Heap.allocate(16, true);
        Set<Long> seen = new HashSet<>();
        long any = 0;
        long all = -1;
        for (int round = 0; round < 100; round++) {
            Entropy.seed(buffer, 16);
            for (long half : new long[] {Memory.getLong(buffer), Memory.getLong(buffer + 8)}) {
                Check.that(seen.add(half));
                any |= half;
                all &= half;
            }
        }
        Check.that(any == -1 && all == 0);
    }
}
