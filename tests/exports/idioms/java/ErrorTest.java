import idioms.errors.Errors;
import idioms.errors.Fault;
import idioms.errors.FaultException;
import idioms.errors.LoadError;
import idioms.errors.LoadErrorException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.rustlang.runtime.RustException;

/** Causes, exceptions for variants, and errors that cannot cross. */
public final class ErrorTest {
    private static List<String> chain(Throwable thrown) {
        List<String> messages = new ArrayList<>();
        for (; thrown != null; thrown = thrown.getCause()) {
            messages.add(thrown.getMessage());
        }
        return messages;
    }

    public static void eachVariantHasAnException() {
        LoadErrorException empty = Check.throwing(LoadErrorException.Empty.class, () -> Errors.load(""));
        Check.same(LoadError.Empty.INSTANCE, empty.getError());
        Check.equal(
                3L,
                Check.throwing(LoadErrorException.Syntax.class, () -> Errors.load("x"))
                        .getError()
                        .line);
        Throwable late =
                Check.throwing(CompletionException.class, Errors.check(1)::join).getCause();
        Check.same(Fault.TOO_HIGH, ((FaultException.TooHigh) late).getError());
    }

    public static void sourcesAreCauses() {
        Throwable missing = Check.throwing(LoadErrorException.Io.class, () -> Errors.load("missing"));
        Check.equal(Arrays.asList("cannot read: no such file", "no such file"), chain(missing));
        Check.that(missing.getCause() instanceof IOException);
        Check.equal(
                Arrays.asList("cannot write: the disk is full", "the disk is full", "no space"),
                chain(Check.throwing(LoadErrorException.Disk.class, () -> Errors.load("full"))));
        for (Check.Action save : Arrays.<Check.Action>asList(Errors::save, Errors::saveBoxed)) {
            Check.equal(
                    Arrays.asList("the disk is full", "no space"), chain(Check.throwing(RustException.class, save)));
        }
        Check.equal(
                101, chain(Check.throwing(RustException.class, Errors::endless)).size());
    }

    public static void aJavaCauseIsItself() {
        RuntimeException own = new ArithmeticException();
        LoadErrorException.Callback thrown = Check.throwing(
                LoadErrorException.Callback.class,
                () -> Errors.loadThrough(() -> {
                    throw own;
                }));
        Check.same(own, thrown.getCause());
        Check.same(own, thrown.getError().value);
    }

    public static void aFieldKeepsItsRustError() {
        for (String name : Arrays.asList("missing", "full", "shared", "other", "x")) {
            LoadErrorException thrown = Check.throwing(LoadErrorException.class, () -> Errors.load(name));
            Check.equal(thrown.getMessage(), thrown.getError().toString());
            Check.equal(thrown.getMessage(), thrown.getError().toString());
        }
        Check.equal("NotFound", Errors.kindOf(() -> Errors.load("missing")));
        Check.that(Errors.kindOf(() -> Errors.load("x")).contains("InvalidDigit"));
    }

    public static void javaMakesSuchAnError() {
        Check.equal("Other", Errors.kindOf(() -> {
            throw new LoadErrorException.Io(new LoadError.Io(new IOException("mine")));
        }));
        Check.throwing(IllegalArgumentException.class, new LoadError.Syntax(1, new IOException())::toString);
    }

    public static void itIsSerializable() throws Exception {
        LoadErrorException.Io copy =
                Check.copy(Check.throwing(LoadErrorException.Io.class, () -> Errors.load("missing")));
        Check.equal(RustException.class, copy.getError().value.getClass());
        Check.equal("no such file", copy.getError().value.getMessage());
        Check.equal(copy.getMessage(), copy.getError().toString());
    }
}
