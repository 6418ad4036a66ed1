package java.lang.invoke;

/** The part of the JDK's type that the runtime compiles against. Never shipped. */
public abstract class VarHandle {
    public native MethodHandle toMethodHandle(AccessMode mode);

    public enum AccessMode {
        ;

        public static native AccessMode valueFromMethodName(String name);
    }
}
