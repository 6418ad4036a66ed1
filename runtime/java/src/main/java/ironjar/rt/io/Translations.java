package ironjar.rt.io;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Undoes the translation of a system's error. Of most errors Java keeps only the text, which glibc gives in
 * the user's language, so this reads the catalogues that glibc took it from.
 */
final class Translations {
    private static final int MAGIC = 0x950412DE;

    /** Each original, and then its translation. Read at the first need. */
    private static volatile List<String> texts;

    private Translations() {}

    /** The originals of the longest translation that the failure's reason holds, a line each. */
    static byte[] inEnglish(Object failure) {
        try {
            if (texts == null) {
                texts = readAll();
            }
        } catch (IOException | RuntimeException unreadable) {
            // The error keeps its text, and has no code.
            return new byte[0];
        }
        List<String> known = texts;
        String message = new String(Errno.reason(failure), StandardCharsets.UTF_8);
        StringBuilder originals = new StringBuilder();
        int longest = 1;
        for (int i = 0; i < known.size(); i += 2) {
            String translation = known.get(i + 1);
            if (translation.length() >= longest && message.contains(translation)) {
                originals.setLength(translation.length() == longest ? originals.length() : 0);
                originals.append(known.get(i)).append('\n');
                longest = translation.length();
            }
        }
        return originals.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static List<String> readAll() throws IOException {
        Set<String> languages = new HashSet<>();
        languages.add(System.getProperty("user.language"));
        for (String variable : new String[] {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
            for (String locale : System.getenv().getOrDefault(variable, "").split(":")) {
                languages.add(languageOf(locale));
            }
        }
        List<String> all = new ArrayList<>();
        // The second is Ubuntu's.
        for (String root : new String[] {"/usr/share/locale", "/usr/share/locale-langpack"}) {
            String[] locales = new File(root).list();
            for (int i = 0; locales != null && i < locales.length; i++) {
                File catalogue = new File(root, locales[i] + "/LC_MESSAGES/libc.mo");
                if (languages.contains(languageOf(locales[i])) && catalogue.isFile()) {
                    read(ByteBuffer.wrap(Files.readAllBytes(catalogue.toPath())), all);
                }
            }
        }
        return all;
    }

    /** Of a name such as {@code de_AT.UTF-8@euro}. */
    private static String languageOf(String locale) {
        int end = 0;
        while (end < locale.length() && Character.isLetter(locale.charAt(end))) {
            end++;
        }
        return locale.substring(0, end);
    }

    /** Reads gettext's binary format: a count, and the places of two tables of lengths and offsets. */
    private static void read(ByteBuffer file, List<String> all) {
        file.order(file.getInt(0) == MAGIC ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        int originals = file.getInt(12);
        int translations = file.getInt(16);
        // The first translation is a header.
        String header = text(file, translations, StandardCharsets.US_ASCII);
        int name = header.indexOf("charset=") + "charset=".length();
        Charset charset = Charset.forName(header.substring(name, header.indexOf('\n', name)).trim());
        for (int i = 1; i < file.getInt(8); i++) {
            String original = text(file, originals + 8 * i, StandardCharsets.US_ASCII);
            // No error's text is a format, or has lines.
            if (original.indexOf('%') < 0 && original.indexOf('\n') < 0) {
                all.add(original);
                all.add(text(file, translations + 8 * i, charset));
            }
        }
    }

    private static String text(ByteBuffer file, int entry, Charset charset) {
        return new String(file.array(), file.getInt(entry + 4), file.getInt(entry), charset);
    }
}
