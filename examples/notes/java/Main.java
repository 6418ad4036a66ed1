import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import notes.Hit;
import notes.Notebook;
import org.rustlang.runtime.RustException;

/** Stores each line of a file, and searches them. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Files.createTempFile("notes", ".db");
        try {
            try (Notebook notebook = Notebook.open(file)) {
                Files.readAllLines(Paths.get(arguments.length > 0 ? arguments[0] : "README.md")).forEach(notebook::add);
            }
            try (Notebook notebook = Notebook.open(file)) {
                for (String query : new String[] {"run", "jar NOT native", "NOT"}) {
                    search(notebook, query);
                }
            }
        } finally {
            Files.delete(file);
        }
    }

    private static void search(Notebook notebook, String query) {
        System.out.println(query + ":");
        try {
            for (Hit hit : notebook.search(query, 3)) {
                System.out.println("  " + hit.getId() + " " + hit.getText());
            }
        } catch (RustException refusal) {
            System.out.println("  " + refusal.getMessage());
        }
    }
}
