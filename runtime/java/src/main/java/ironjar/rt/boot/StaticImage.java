package ironjar.rt.boot;

import ironjar.rt.memory.Blocks;
import ironjar.rt.memory.Memory;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;

/** Loads Rust's statics from data.bin, and relocates them. docs/internals/memory.md has the format. */
public final class StaticImage {
    private static final int BUFFER_SIZE = 1 << 16;

    private static StaticImage loaded;

    long base;
    long templateOffset;
    long templateSize;
    long templateAlignment;
    int[] extents;
    boolean hasConstructors;

    private final CRC32 checksum = new CRC32();
    private InputStream in;
    private long block;
    private long size;

    private StaticImage() {}

    /** After a failure, the next call starts afresh. */
    public static synchronized StaticImage load() {
        if (loaded == null) {
            StaticImage image = new StaticImage();
            try (InputStream in = Resources.open("data.bin")) {
                image.in = in;
                image.read();
                image.in = null;
                loaded = image;
            } catch (IOException e) {
                throw new LinkageError("Ironjar could not load " + Resources.PACKAGE + "data.bin: " + e, e);
            } finally {
                if (loaded == null && image.block != 0) {
                    Blocks.free(image.block);
                }
            }
        }
        return loaded;
    }

    private void read() throws IOException {
        long expected = readNumber();
        checksum.reset();
        hasConstructors = readNumber() != 0;
        size = readNumber();
        long alignment = Math.max(readNumber(), 1);
        block = Blocks.allocate(size + alignment);
        if (block == 0) {
            throw new OutOfMemoryError("no memory for " + size + " bytes of Rust statics");
        }
        base = block + alignment - 1 & -alignment;
        templateOffset = readNumber();
        templateSize = readNumber();
        templateAlignment = Math.max(readNumber(), 1);
        byte[] buffer = new byte[BUFFER_SIZE];
        readBytes(buffer);
        relocate(buffer);
        readExtents();
        if (checksum.getValue() != expected) {
            throw damaged();
        }
    }

    private static IOException damaged() {
        return new IOException("it was changed after the build. Was the JAR replaced, or were its resources filtered?");
    }

    private void readBytes(byte[] buffer) throws IOException {
        long length = readNumber();
        if (length > size) {
            throw damaged();
        }
        for (long done = 0; done < length; done += BUFFER_SIZE) {
            int step = (int) Math.min(BUFFER_SIZE, length - done);
            fill(buffer, step);
            Memory.write(base + done, buffer, 0, step);
        }
        Blocks.zero(base + length, size - length);
    }

    private void relocate(byte[] buffer) throws IOException {
        for (long left = 4L * readNumber(); left > 0; left -= BUFFER_SIZE) {
            int step = (int) Math.min(BUFFER_SIZE, left);
            fill(buffer, step);
            for (int i = 0; i < step; i += 4) {
                long offset = number(buffer, i);
                if (offset + 8 > size) {
                    throw damaged();
                }
                Memory.putLong(base + offset, Memory.getLong(base + offset) + base);
            }
        }
    }

    private void readExtents() throws IOException {
        int marker = in.read();
        long count = 0;
        if (marker >= 0) {
            checksum.update(marker);
            count = readNumber();
        }
        // Each static of a checked JAR has a guard.
        if (count > size / 8) {
            throw damaged();
        }
        extents = new int[2 * (int) count];
        for (int i = 0; i < extents.length; i++) {
            extents[i] = (int) readNumber();
        }
    }

    private void fill(byte[] buffer, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int step = in.read(buffer, done, length - done);
            if (step < 0) {
                throw new EOFException("it is cut short");
            }
            done += step;
        }
        checksum.update(buffer, 0, length);
    }

    /** DataInputStream's readInt would start the method handle machinery on new JDKs. */
    private long readNumber() throws IOException {
        byte[] bytes = new byte[4];
        fill(bytes, 4);
        return number(bytes, 0);
    }

    private static long number(byte[] bytes, int at) {
        return (bytes[at] & 0xFFL) << 24
                | (bytes[at + 1] & 0xFF) << 16
                | (bytes[at + 2] & 0xFF) << 8
                | bytes[at + 3] & 0xFF;
    }
}
