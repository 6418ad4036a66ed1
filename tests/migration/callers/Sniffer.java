import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.util.Collections;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/** Prints what the JAR in the second argument uses, and the API in the first lacks. */
public class Sniffer {
    public static void main(String[] arguments) throws Exception {
        PrintWriterLogger log = new PrintWriterLogger(System.out);
        ClassListBuilder own = new ClassListBuilder(log);
        own.process(new File(arguments[1]));
        try (InputStream api = new FileInputStream(arguments[0])) {
            SignatureChecker checker = new SignatureChecker(api, own.getPackages(), log);
            checker.setSourcePath(Collections.emptyList());
            checker.process(new File(arguments[1]));
        }
    }
}
