package ironjar.rt.process;

import ironjar.rt.boot.Reflection;
import ironjar.rt.boot.Settings;
import ironjar.rt.io.Description;
import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Errno;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Optional;

/** What only Unix asks of this process and of others. */
final class Processes {
    static final int SIGKILL = 9;
    static final int SIGTERM = 15;
    private static final String HANDLE = "java.lang.ProcessHandle";

    private Processes() {}

    private static Object call(Object handle, String method) throws ReflectiveOperationException {
        return Reflection.invoke(Class.forName(HANDLE).getMethod(method), handle);
    }

    static int parentId() throws ReflectiveOperationException {
        Optional<?> parent = (Optional<?>) call(call(null, "current"), "parent");
        return parent.isPresent() ? ((Long) call(parent.get(), "pid")).intValue() : 0;
    }

    /** Gives -1, which is nobody's, where the JDK cannot tell, as on Windows. */
    static int userId(boolean ofGroup) {
        try {
            Class<?> system = Class.forName("com.sun.security.auth.module.UnixSystem");
            Method method = system.getMethod(ofGroup ? "getGid" : "getUid");
            return ((Long) method.invoke(system.getConstructor().newInstance())).intValue();
        } catch (ReflectiveOperationException | LinkageError unknown) {
            return -1;
        }
    }

    /** Java's own way also looks the name up, which fails in many containers. */
    static byte[] hostName() throws IOException {
        Path own = Paths.get("/proc/sys/kernel/hostname");
        String name = Files.exists(own)
                ? Files.readAllLines(own).get(0)
                : InetAddress.getLocalHost().getHostName();
        return name.getBytes(StandardCharsets.UTF_8);
    }

    /** A new descriptor for a child that this has not given before, or -1. */
    static synchronized int unwatchedChild() throws IOException {
        synchronized (Descriptors.class) {
            Description[] all = Descriptors.prepare();
            for (int number = 0; number < all.length; number++) {
                Child child = all[number] instanceof Child ? (Child) all[number] : null;
                if (child != null && child.process != null && !child.isWatched) {
                    child.isWatched = true;
                    return Descriptors.duplicate(number, 0);
                }
            }
        }
        return -1;
    }

    static void signal(int process, int number) throws IOException, ReflectiveOperationException {
        for (Description description : Descriptors.prepare()) {
            Child child = description instanceof Child ? (Child) description : null;
            if (child != null && child.process != null && child.process.isAlive() && child.id() == process) {
                child.signal(number);
                return;
            }
        }
        if (process <= 0 || Settings.jdk() <= 8) {
            // A group would have the host in it.
            throw new Errno(Errno.ENOSYS);
        }
        Method find = Class.forName(HANDLE).getMethod("of", long.class);
        Optional<?> handle = (Optional<?>) Reflection.invoke(find, null, (long) process);
        if (!handle.isPresent()) {
            throw new Errno(Errno.ESRCH);
        }
        signalHandle(handle.get(), number);
    }

    /** Java can send only two. */
    static void signalHandle(Object handle, int number) throws IOException, ReflectiveOperationException {
        if (number != 0 && number != SIGKILL && number != SIGTERM) {
            throw new Errno(Errno.ENOSYS);
        }
        boolean isSent = number == 0 || (Boolean) call(handle, number == SIGKILL ? "destroyForcibly" : "destroy");
        if (!isSent && (Boolean) call(handle, "isAlive")) {
            throw new Errno(Errno.EPERM);
        }
    }
}
