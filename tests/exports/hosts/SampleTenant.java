import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import sample.closures.Closures;
import sample.closures.Events;
import sample.iterators.Iterators;
import sample.load.Ballast;
import sample.objects.Account;
import sample.objects.Confined;
import sample.traits.Registry;

/** A plug-in on the sample library. It closes nothing, and its statics keep all that it makes. */
public final class SampleTenant implements Function<String, String>, LongSupplier {
    static final long BALLAST_MEGABYTES = 64;

    private static final List<Object> KEPT = new ArrayList<>();

    private final Function<String, String> prefixer = Closures.prefixer("re");

    public SampleTenant() {
        // Rust's handles to these lambdas lead back to the class loader.
        Events events = new Events();
        events.listen(event -> KEPT.size());
        Registry registry = new Registry();
        registry.add(() -> "tenant");
        Check.equal("[tenant]", registry.namesFromAThread().toString());
        Check.equal(-1L, Closures.negation().applyAsLong(1));

        Object[] kept = {this, events, registry, new Account(1), new Confined(), Iterators.accounts(2)};
        KEPT.add(kept);
        KEPT.add(new Ballast(BALLAST_MEGABYTES << 20));
    }

    /** Panics on an empty word. */
    @Override
    public String apply(String word) {
        if (word.isEmpty()) {
            sample.faults.Faults.panicWith("no word");
        }
        return prefixer.apply(word);
    }

    /** Reads one of Rust's statics. */
    @Override
    public long getAsLong() {
        return sample.objects.Objects.liveAccounts();
    }
}
