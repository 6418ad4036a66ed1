package parcels.model;

/** Something to send. */
public final class Parcel {
    public final String country;
    public final int grams;

    public Parcel(String country, int grams) {
        this.country = country;
        this.grams = grams;
    }
}
