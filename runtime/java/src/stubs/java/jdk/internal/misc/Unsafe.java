package jdk.internal.misc;

import java.security.ProtectionDomain;

/** The part of the JDK's class that the runtime compiles against. Never shipped. */
public final class Unsafe {
    public static native Unsafe getUnsafe();
    public native long arrayBaseOffset(Class<?> type);
    public native Class<?> defineClass(
            String name, byte[] bytes, int offset, int length, ClassLoader loader, ProtectionDomain domain);
}
