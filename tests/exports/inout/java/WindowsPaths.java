import inout.Inout;
import java.io.File;

/** It runs with Windows's {@code path.separator}, by which Rust knows that system, and without. */
public final class WindowsPaths {
    public static void pathsHaveTheHostsSyntax() {
        if (File.pathSeparatorChar == ';') {
            Check.equal("true C:\\a b.txt C:\\a\\b.txt", Inout.describePath("C:\\a\\b.txt"));
            Check.equal("true C:/a b C:/a/b", Inout.describePath("C:/a/b"));
            Check.equal("true \\\\host\\share\\ b \\\\host\\share\\b", Inout.describePath("\\\\host\\share\\b"));
            Check.equal("false a b base/a\\b", Inout.describePath("a\\b"));
        } else {
            Check.equal("true /a b /a/b", Inout.describePath("/a/b"));
            Check.equal("false  C:\\a\\b.txt base/C:\\a\\b.txt", Inout.describePath("C:\\a\\b.txt"));
        }
    }
}
