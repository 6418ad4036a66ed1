import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import lock_report.LockReport;

/** Reports on the lock file given as the argument, or on Cargo.lock. */
public final class Main {
    private static final int RANKED = 5;

    private Main() {}

    public static void main(String[] arguments) {
        Path path = Paths.get(arguments.length > 0 ? arguments[0] : "Cargo.lock");
        try {
            report(path, Files.readAllBytes(path));
        } catch (IOException cause) {
            fail("cannot read " + path + ": " + cause);
        }
    }

    private static void report(Path path, byte[] lockFile) {
        int packages = LockReport.countPackages(lockFile);
        if (packages == 0) {
            fail(path + " is not a Cargo.lock, nor a package-lock.json from npm 7 or later");
        }
        String duplicates = LockReport.duplicates(lockFile);
        System.out.print(path.getFileName() + " locks " + packages + " packages.\n");
        System.out.print("\nAt several versions:\n" + (duplicates.isEmpty() ? "  none\n" : duplicates));
        System.out.print("\nMost depended on:\n" + LockReport.mostNeeded(lockFile, RANKED));
    }

    private static void fail(String message) {
        System.err.println("error: " + message);
        System.exit(1);
    }
}
