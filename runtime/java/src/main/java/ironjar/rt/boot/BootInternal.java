package ironjar.rt.boot;

import jdk.internal.misc.Unsafe;

/** The JDK's own Unsafe. It is called directly, as reflection would start the method handle machinery. */
final class BootInternal {
    private BootInternal() {}

    static boolean isExported() {
        try {
            return Unsafe.getUnsafe() != null;
        } catch (IllegalAccessError notExported) {
            return false;
        }
    }

    static Object unsafe() {
        return Unsafe.getUnsafe();
    }

    static void define(byte[] bytes) {
        ClassLoader loader = Boot.class.getClassLoader();
        Unsafe.getUnsafe().defineClass(null, bytes, 0, bytes.length, loader, Boot.class.getProtectionDomain());
    }

    static long arrayBase(Class<?> type) {
        if (Settings.jdk() >= 25) {
            return Unsafe.getUnsafe().arrayBaseOffset(type);
        }
        // Here the method returns an int.
        try {
            return (Integer) Unsafe.class.getMethod("arrayBaseOffset", Class.class).invoke(unsafe(), type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("jdk.internal.misc.Unsafe has changed: pass -Dironjar.memory=ffm", e);
        }
    }
}
