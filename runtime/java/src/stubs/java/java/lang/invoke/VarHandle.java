package java.lang.invoke;

/** The part of the JDK's type that the runtime compiles against. Never shipped. */
public abstract class VarHandle {
    // The real get and set take any types, which javac 8 does not know. The build cuts each name at its `$as`.
    public final native byte get$asByte(Object segment, long offset);

    public final native void set(Object segment, long offset, byte value);

    public final native short get$asShort(Object segment, long offset);

    public final native void set(Object segment, long offset, short value);

    public final native char get$asChar(Object segment, long offset);

    public final native void set(Object segment, long offset, char value);

    public final native int get$asInt(Object segment, long offset);

    public final native void set(Object segment, long offset, int value);

    public final native long get$asLong(Object segment, long offset);

    public final native void set(Object segment, long offset, long value);

    public final native float get$asFloat(Object segment, long offset);

    public final native void set(Object segment, long offset, float value);

    public final native double get$asDouble(Object segment, long offset);

    public final native void set(Object segment, long offset, double value);

    public native MethodHandle toMethodHandle(AccessMode mode);

    public enum AccessMode {
        ;

        public static native AccessMode valueFromMethodName(String name);
    }
}
