package ironjar.rt.boot;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Rewrites the constant pool of one class, once. Entries keep their indices and new ones go at the
 * end, so the rest of the file is copied unread. Text is handled as Latin-1, which keeps any bytes.
 */
final class BootRewriter {
    static final String REWRITTEN_ACCESS = "Access$Rewritten";

    /** Starts the name of our copy of a shrinker's class, whose own name follows, with dashes for slashes. */
    static final String OUTLINE = "Outline-";

    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;

    /** The size of an entry by its tag; for text, without the text. */
    private static final byte[] SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

    private static final int COUNT_OFFSET = 8;
    private static final String UNSAFE = "sun/misc/Unsafe";
    private static final String PACKAGE = encode(Resources.PACKAGE);
    private static final String ACCESS = PACKAGE.concat("Access");
    private static final String NUMBERS = PACKAGE.concat("Numbers");

    /** The copies that the rewritten class calls, by their simple names. */
    final List<String> outlines = new ArrayList<>();

    private final byte[] file;
    /** Where each entry starts. The unusable index after a long or a double has the start of that too. */
    private final int[] offsets;

    /** The indices of the methods. */
    private final int[] methods;

    private int methodCount;

    /** The file up to the end of its constant pool. */
    private final String pool;

    private final String[] replacedText;
    private final ByteArrayOutputStream added = new ByteArrayOutputStream();
    private int count;

    /** Null, but for a copy. */
    private String newName;

    BootRewriter(byte[] file) {
        this.file = file;
        count = readShort(COUNT_OFFSET);
        offsets = new int[count];
        methods = new int[count];
        replacedText = new String[count];
        int offset = COUNT_OFFSET + 2;
        for (int index = 1; index < count; index++) {
            int tag = file[offset];
            if (tag < 0 || tag >= SIZES.length || SIZES[tag] == 0) {
                throw new ClassFormatError("unknown constant pool tag " + tag + " in a class of " + Resources.PACKAGE);
            }
            offsets[index] = offset;
            offset += SIZES[tag] + (tag == UTF8 ? readShort(offset + 1) : 0);
            if (tag == LONG || tag == DOUBLE) {
                offsets[index + 1] = offsets[index++];
            } else if (tag == METHOD) {
                methods[methodCount++] = index;
            }
        }
        pool = new String(file, 0, offset, StandardCharsets.ISO_8859_1);
    }

    /** For the class that has this simple name once it is rewritten. */
    static BootRewriter of(String name) throws IOException {
        if (!name.startsWith(OUTLINE)) {
            return new BootRewriter(Resources.read(name.concat(".class")));
        }
        String original = name.substring(OUTLINE.length()).replace('-', '/');
        BootRewriter copy = new BootRewriter(Resources.read("/" + original + ".class"));
        copy.newName = Resources.PACKAGE + name;
        return copy;
    }

    byte[] toInternalUnsafe() throws IOException {
        for (int number = 0; number < methodCount; number++) {
            int index = methods[number];
            if (isMethodOf(index, UNSAFE)) {
                String name = methodName(index);
                if (name.startsWith("compareAndSwap")) {
                    renameMethod(index, addText(name.replace("Swap", "Set")));
                } else if (name.startsWith("putOrdered")) {
                    renameMethod(index, addText(name.replace("Ordered", "") + "Release"));
                }
            }
        }
        if (Settings.jdk() >= 18) {
            useIntrinsics();
        }
        replaceUnsafe("jdk/internal/misc/Unsafe");
        return write();
    }

    byte[] toMethodHandles() throws IOException {
        int invokeExact = addText("invokeExact");
        for (int number = 0; number < methodCount; number++) {
            int index = methods[number];
            if (isMethodOf(index, UNSAFE)) {
                renameMethod(index, invokeExact);
            }
        }
        useIntrinsics();
        replaceUnsafe("java/lang/invoke/MethodHandle");
        return write();
    }

    /** An intrinsic is inlined whatever the size of its caller. */
    private void useIntrinsics() throws IOException {
        for (int number = 0; number < methodCount; number++) {
            int index = methods[number];
            if (isMethodOf(index, NUMBERS) && methodName(index).endsWith("ultiplyHigh")) {
                writeShort(offsets[index] + 1, add(CLASS, addText("java/lang/Math")));
            }
        }
    }

    /** Access is renamed too, which leaves the original to any class that was loaded as it is. */
    private void replaceUnsafe(String replacement) throws IOException {
        // One search of the whole pool is far quicker, while this code is interpreted, than one of each entry.
        for (int at = pool.indexOf(UNSAFE); at >= 0; at = pool.indexOf(UNSAFE, at + 1)) {
            int index = entryAt(at);
            if (hasTag(index, UTF8)) {
                String text = text(index);
                replacedText[index] =
                        text.equals(UNSAFE) ? replacement : text.replace("L" + UNSAFE + ";", "L" + replacement + ";");
                if (text.indexOf(UNSAFE) < text.indexOf(')')) {
                    redirectOutlines(index);
                }
            }
        }
        for (int at = pool.indexOf(ACCESS); at >= 0; at = pool.indexOf(ACCESS, at + 1)) {
            if (hasTag(entryAt(at), UTF8) && isText(entryAt(at), ACCESS)) {
                replacedText[entryAt(at)] = PACKAGE.concat(REWRITTEN_ACCESS);
            }
        }
    }

    /**
     * R8 moves instructions that recur into methods of its own, which take Unsafe as an argument. Other JARs may
     * share those, so we call a copy.
     */
    private void redirectOutlines(int descriptor) throws IOException {
        for (int number = 0; number < methodCount; number++) {
            int index = methods[number];
            if (hasTag(second(index), NAME_AND_TYPE) && second(second(index)) == descriptor) {
                String owner = text(first(first(index))).replace('/', '-');
                String name = OUTLINE + new String(owner.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
                outlines.add(name);
                writeShort(offsets[index] + 1, add(CLASS, addText(Resources.PACKAGE + name)));
            }
        }
    }

    private int entryAt(int offset) {
        int position = Arrays.binarySearch(offsets, offset);
        return position >= 0 ? position : -position - 2;
    }

    /** The old NameAndType stays, as a method of another class may share it. */
    private void renameMethod(int method, int name) {
        int descriptor = second(second(method));
        writeShort(offsets[method] + 3, add(NAME_AND_TYPE, name, descriptor));
    }

    private boolean isMethodOf(int index, String owner) {
        return hasTag(first(index), CLASS) && isText(first(first(index)), owner);
    }

    private boolean isText(int index, String text) {
        return first(index) == text.length() && pool.startsWith(text, offsets[index] + 3);
    }

    private String methodName(int method) {
        return text(first(second(method)));
    }

    private boolean hasTag(int index, int tag) {
        return index < offsets.length && file[offsets[index]] == tag;
    }

    private int first(int index) {
        return readShort(offsets[index] + 1);
    }

    private int second(int index) {
        return readShort(offsets[index] + 3);
    }

    private String text(int index) {
        return new String(file, offsets[index] + 3, first(index), StandardCharsets.ISO_8859_1);
    }

    /** A name's bytes in a class file, as Latin-1. DataOutputStream is slow to start on new JDKs. */
    private static String encode(String name) {
        StringBuilder bytes = new StringBuilder();
        for (char unit : name.toCharArray()) {
            if (unit < 0x80) {
                bytes.append(unit);
            } else if (unit < 0x800) {
                bytes.append((char) (0xC0 | unit >> 6)).append((char) (0x80 | unit & 0x3F));
            } else {
                bytes.append((char) (0xE0 | unit >> 12)).append((char) (0x80 | unit >> 6 & 0x3F));
                bytes.append((char) (0x80 | unit & 0x3F));
            }
        }
        return bytes.toString();
    }

    private int addText(String name) throws IOException {
        writeText(added, encode(name));
        return count++;
    }

    private int add(int tag, int... indices) {
        added.write(tag);
        for (int index : indices) {
            added.write(index >> 8);
            added.write(index);
        }
        return count++;
    }

    private byte[] write() throws IOException {
        if (newName != null) {
            writeShort(offsets[readShort(pool.length() + 2)] + 1, addText(newName));
        }
        if (count > 0xFFFF) {
            throw new ClassFormatError("no room for more constants in a class of " + Resources.PACKAGE);
        }
        writeShort(COUNT_OFFSET, count);
        ByteArrayOutputStream out = new ByteArrayOutputStream(file.length + added.size() + 128);
        int copied = 0;
        for (int index = 1; index < offsets.length; index++) {
            if (replacedText[index] != null) {
                out.write(file, copied, offsets[index] - copied);
                writeText(out, replacedText[index]);
                copied = offsets[index] + 3 + first(index);
            }
        }
        int poolEnd = pool.length();
        out.write(file, copied, poolEnd - copied);
        added.writeTo(out);
        out.write(file, poolEnd, file.length - poolEnd);
        return out.toByteArray();
    }

    private static void writeText(ByteArrayOutputStream out, String text) throws IOException {
        out.write(UTF8);
        out.write(text.length() >> 8);
        out.write(text.length());
        out.write(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    private int readShort(int offset) {
        return (file[offset] & 0xFF) << 8 | file[offset + 1] & 0xFF;
    }

    private void writeShort(int offset, int value) {
        file[offset] = (byte) (value >> 8);
        file[offset + 1] = (byte) value;
    }
}
