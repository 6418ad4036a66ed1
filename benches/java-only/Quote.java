package parcels.rates;

/** The Java that the example's Rust enum replaces. */
public interface Quote {
    final class Price implements Quote {
        private final long cents;

        Price(long cents) {
            this.cents = cents;
        }

        public long getCents() {
            return cents;
        }
    }

    final class TooHeavy implements Quote {
        private final int gramsOver;

        TooHeavy(int gramsOver) {
            this.gramsOver = gramsOver;
        }

        public int getGramsOver() {
            return gramsOver;
        }
    }
}
