package ironjar.rt.process;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Hands the system's signals to a program. A library never comes here. */
final class Signals implements InvocationHandler {
    private static BlockingQueue<Integer> arrived;

    private final int number;

    private Signals(int number) {
        this.number = number;
    }

    /** By Linux's numbers. The JVM needs the others itself. */
    private static String nameOf(int number) {
        switch (number) {
            case 1:
                return "HUP";
            case 2:
                return "INT";
            case 10:
                return "USR1";
            case 14:
                return "ALRM";
            case 15:
                return "TERM";
            case 28:
                return "WINCH";
            default:
                return null;
        }
    }

    /** Gives whether the system can send it. */
    static boolean watch(int number) throws ReflectiveOperationException {
        if (nameOf(number) == null) {
            return false;
        }
        Class<?> signal = Class.forName("sun.misc.Signal");
        Class<?> handler = Class.forName("sun.misc.SignalHandler");
        Object own = Proxy.newProxyInstance(null, new Class<?>[] {handler}, new Signals(number));
        try {
            Object named = signal.getConstructor(String.class).newInstance(nameOf(number));
            signal.getMethod("handle", signal, handler).invoke(null, named, own);
            return true;
        } catch (InvocationTargetException notOnThisSystem) {
            return false;
        }
    }

    private static synchronized BlockingQueue<Integer> arrived() {
        if (arrived == null) {
            arrived = new LinkedBlockingQueue<>();
        }
        return arrived;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws ReflectiveOperationException {
        return method.getDeclaringClass() == Object.class ? method.invoke(this, arguments) : arrived().add(number);
    }

    static int next() throws InterruptedException {
        return arrived().take();
    }
}
