package host;

/** Loads a class before the runtime has started, as a class path scanner would. */
public final class Preloader {
    public static void main(String[] arguments) throws Throwable {
        Class.forName("ironjar.rt.Memory", false, Preloader.class.getClassLoader());
        ironjar.rt.Suite.main(arguments);
    }
}
