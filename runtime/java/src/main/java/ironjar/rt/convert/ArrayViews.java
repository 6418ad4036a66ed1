package ironjar.rt.convert;

/** Copies the array behind a slice argument. The linker removes these calls where Rust can use the array itself. */
final class ArrayViews {
    private ArrayViews() {}

    static void fill(Object array, int repr, long view) {
        PrimitiveArrays.copyToRust(array, repr, view, 0, PrimitiveArrays.length(array, repr));
    }

    static void storeBack(Object array, int repr, long view) {
        PrimitiveArrays.copyToJava(array, repr, view, 0, PrimitiveArrays.length(array, repr));
    }
}
