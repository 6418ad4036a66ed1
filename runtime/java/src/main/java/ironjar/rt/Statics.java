package ironjar.rt;

import java.io.DataInputStream;
import java.io.IOException;

/** Rust's statics, loaded from data.bin and relocated. */
final class Statics {
    private static final int BUFFER_SIZE = 1 << 16;

    static final long BASE;

    /** The initial values of a thread's thread-locals. */
    static final long TEMPLATE;
    static final long TEMPLATE_SIZE;
    static final long TEMPLATE_ALIGNMENT;

    /** In a checked JAR, the offset and the size of each static, by offset. */
    static final int[] EXTENTS;

    static {
        try (DataInputStream in = new DataInputStream(Resources.open("data.bin"))) {
            long size = readNumber(in);
            long alignment = Math.max(readNumber(in), 1);
            long block = Blocks.allocate(size + alignment);
            if (block == 0) {
                throw new OutOfMemoryError("no memory for " + size + " bytes of Rust statics");
            }
            BASE = block + alignment - 1 & -alignment;
            TEMPLATE = BASE + readNumber(in);
            TEMPLATE_SIZE = readNumber(in);
            TEMPLATE_ALIGNMENT = Math.max(readNumber(in), 1);
            byte[] buffer = new byte[BUFFER_SIZE];
            loadImage(in, buffer, BASE, size);
            relocate(in, buffer, BASE, size);
            EXTENTS = new int[in.read() < 0 ? 0 : 2 * (int) readNumber(in)];
            for (int i = 0; i < EXTENTS.length; i++) {
                EXTENTS[i] = (int) readNumber(in);
            }
        } catch (IOException e) {
            throw new LinkageError("Ironjar could not load " + Resources.PACKAGE + "data.bin: " + e, e);
        }
    }

    private Statics() {}

    /** Runs the static initialiser. */
    static void initialise() {}

    /** readInt would start the method handle machinery on new JDKs. */
    private static long readNumber(DataInputStream in) throws IOException {
        byte[] bytes = new byte[4];
        in.readFully(bytes);
        return number(bytes, 0);
    }

    private static long number(byte[] bytes, int at) {
        return (bytes[at] & 0xFFL) << 24
                | (bytes[at + 1] & 0xFF) << 16
                | (bytes[at + 2] & 0xFF) << 8
                | bytes[at + 3] & 0xFF;
    }

    private static void loadImage(DataInputStream in, byte[] buffer, long base, long size) throws IOException {
        long length = readNumber(in);
        if (length > size) {
            throw new IOException("its image is longer than its stated size");
        }
        for (long done = 0; done < length; done += BUFFER_SIZE) {
            int step = (int) Math.min(BUFFER_SIZE, length - done);
            in.readFully(buffer, 0, step);
            Memory.write(base + done, buffer, 0, step);
        }
        Blocks.zero(base + length, size - length);
    }

    private static void relocate(DataInputStream in, byte[] buffer, long base, long size) throws IOException {
        for (long left = 4L * readNumber(in); left > 0; left -= BUFFER_SIZE) {
            int step = (int) Math.min(BUFFER_SIZE, left);
            in.readFully(buffer, 0, step);
            for (int i = 0; i < step; i += 4) {
                long offset = number(buffer, i);
                if (offset + 8 > size) {
                    throw new IOException("a relocation is outside its image");
                }
                Memory.putLong(base + offset, Memory.getLong(base + offset) + base);
            }
        }
    }
}
