package parcels.rates;

import parcels.model.Parcel;

/** Java that Rust calls, and that calls Rust. */
public final class Tariff {
    private Tariff() {}

    public static long centsForEachKilogram(String country) {
        return country.equals("CH") ? 400 : 250;
    }

    public static boolean accepts(Parcel parcel) {
        return Rates.quote(parcel) instanceof Quote.Price;
    }
}
