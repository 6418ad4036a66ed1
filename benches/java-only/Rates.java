package parcels.rates;

import parcels.model.Parcel;

/** The Java that the example's Rust function replaces. */
public final class Rates {
    private static final int HEAVIEST = 30_000;

    private Rates() {}

    public static Quote quote(Parcel parcel) {
        if (parcel.grams > HEAVIEST) {
            return new Quote.TooHeavy(parcel.grams - HEAVIEST);
        }
        return new Quote.Price(Tariff.centsForEachKilogram(parcel.country) * ((parcel.grams + 999) / 1000));
    }
}
