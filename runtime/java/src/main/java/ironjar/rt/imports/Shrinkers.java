package ironjar.rt.imports;

/** What compiled code needs in order to survive R8. */
final class Shrinkers {
    private Shrinkers() {}

    /** The JAR's rules keep this, so a shrinker must take its call for one with an effect. */
    static void keepApart() {}
}
