package ironjar.rt;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;

/** Rust's statics, loaded from data.bin and relocated. */
final class Statics {
    private static final int BUFFER_SIZE = 1 << 16;

    static final long BASE;

    /** The initial values of a thread's thread-locals. */
    static final long TEMPLATE;
    static final int TEMPLATE_SIZE;
    static final int TEMPLATE_ALIGNMENT;

    static {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Resources.open("data.bin")))) {
            long size = in.readInt() & 0xFFFFFFFFL;
            long alignment = Math.max(in.readInt(), 1);
            long block = Blocks.allocate(size + alignment);
            if (block == 0) {
                throw new OutOfMemoryError("no memory for " + size + " bytes of Rust statics");
            }
            BASE = block + alignment - 1 & -alignment;
            TEMPLATE = BASE + (in.readInt() & 0xFFFFFFFFL);
            TEMPLATE_SIZE = in.readInt();
            TEMPLATE_ALIGNMENT = Math.max(in.readInt(), 1);
            byte[] buffer = new byte[BUFFER_SIZE];
            loadImage(in, buffer, BASE, size);
            relocate(in, buffer, BASE, size);
        } catch (IOException e) {
            throw new LinkageError("Ironjar could not load " + Resources.PACKAGE + "data.bin: " + e, e);
        }
    }

    private Statics() {}

    /** Runs the static initialiser. */
    static void initialise() {}

    private static void loadImage(DataInputStream in, byte[] buffer, long base, long size) throws IOException {
        long length = in.readInt() & 0xFFFFFFFFL;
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
        for (long left = 4L * in.readInt(); left > 0; left -= BUFFER_SIZE) {
            int step = (int) Math.min(BUFFER_SIZE, left);
            in.readFully(buffer, 0, step);
            for (int i = 0; i < step; i += 4) {
                long offset = (buffer[i] & 0xFFL) << 24
                        | (buffer[i + 1] & 0xFF) << 16
                        | (buffer[i + 2] & 0xFF) << 8
                        | buffer[i + 3] & 0xFF;
                if (offset + 8 > size) {
                    throw new IOException("a relocation is outside its image");
                }
                Memory.putLong(base + offset, Memory.getLong(base + offset) + base);
            }
        }
    }
}
