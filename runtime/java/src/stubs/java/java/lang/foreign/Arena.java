package java.lang.foreign;

/** The part of the JDK's type that the runtime compiles against. Never shipped. */
public interface Arena {
    void close();

    static Arena ofShared() {
        return null;
    }

    static Arena ofAuto() {
        return null;
    }
}
