package mixed;

@com.google.auto.value.AutoValue
public abstract class Size {
    public abstract int width();

    public static Size of(int width) {
        return new AutoValue_Size(width);
    }
}
