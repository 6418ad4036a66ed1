import sample.nested.Parcel;

/** Random nested values go to Rust and back in each way that a value can. */
public class RoundTripTest {
    private static final int SEEDS = 400;

    public static void randomValuesComeBackEqual() {
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                check(seed);
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("with seed " + seed + ": " + failure, failure);
            }
        }
    }

    private static void check(int seed) {
        RandomValues values = new RandomValues(seed);
        Parcel sent = values.parcel();
        // A twin that Rust never sees, in case a call changes its argument.
        Parcel twin = new RandomValues(seed).parcel();
        Check.equal(values.checksum, sent.checksum());
        Check.equal(twin, sent.moved());
        Check.equal(twin.hashCode(), sent.moved().hashCode());
        Check.equal(twin, sent.borrowed());
        Check.equal(twin, sent.through(seen -> {
            Check.equal(twin, seen);
            return seen;
        }));

        Parcel other = new RandomValues(SEEDS + seed).parcel();
        sent.swap(other);
        Check.equal(twin, other);
        Check.equal(new RandomValues(SEEDS + seed).parcel(), sent);
        Check.that(!sent.equals(other));
    }
}
