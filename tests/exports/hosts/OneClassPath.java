import org.rustlang.runtime.RustPanic;

/** Both JARs are on the class path, and each calls the other. */
public final class OneClassPath {
    public static void closuresOfOneJarRunInsideTheOther() {
        Check.equal("rerun redo", new ModernTenant().apply("run do", sample.closures.Closures.prefixer("re")));
        try (modern.Sentence sentence = new modern.Sentence("a b")) {
            sample.faults.Faults.callHoldingAccount(
                    () -> Check.equal("A B", sentence.respelled(sample.tables.Tables::shout)));
        }
    }

    public static void aPanicOfOneJarUnwindsThroughTheOther() {
        SampleTenant sample = new SampleTenant();
        RustPanic panic = Check.throwing(RustPanic.class, () -> new ModernTenant().apply("run  do", sample));
        Check.that(panic.getMessage().contains("no word"));
        Check.equal("rerun", new ModernTenant().apply("run", sample));
    }
}
