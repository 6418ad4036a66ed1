package mixed;

public final class Schema {
    public static int version() {
        return 3;
    }
}
