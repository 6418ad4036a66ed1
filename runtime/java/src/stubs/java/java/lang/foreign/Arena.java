package java.lang.foreign;

/** The part of the JDK's type that the runtime compiles against. Never shipped. */
public interface Arena {
    static Arena ofAuto() {
        return null;
    }
}
