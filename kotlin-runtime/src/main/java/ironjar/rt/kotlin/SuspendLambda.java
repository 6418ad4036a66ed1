package ironjar.rt.kotlin;

import ironjar.rt.boot.Reflection;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import kotlin.jvm.functions.Function1;
import kotlin.jvm.functions.Function2;
import kotlin.jvm.functions.Function3;
import kotlin.jvm.functions.Function4;
import kotlin.jvm.functions.Function5;
import kotlin.jvm.functions.Function6;
import kotlin.jvm.functions.Function7;

/** A Kotlin suspend lambda, as a functional interface that gives a future. */
final class SuspendLambda implements InvocationHandler {
    private final Object function;
    private final String conversions;

    private SuspendLambda(Object function, String conversions) {
        this.function = function;
        this.conversions = conversions;
    }

    static Object as(Class<?> type, Object function, String conversions) {
        InvocationHandler handler = new SuspendLambda(function, conversions);
        return Proxy.newProxyInstance(SuspendLambda.class.getClassLoader(), new Class<?>[] {type}, handler);
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws IllegalAccessException {
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? proxy == arguments[0] : Reflection.invoke(method, function);
        }
        SuspendCall call = new SuspendCall();
        Object[] all = new Object[conversions.length()];
        for (int i = 1; i < all.length; i++) {
            all[i - 1] = Conversions.toKotlin(arguments[i - 1], conversions.charAt(i));
        }
        all[all.length - 1] = call;
        try {
            return call.follow(call(all), conversions.charAt(0));
        } catch (Throwable thrown) {
            CompletableFuture<Object> failed = new CompletableFuture<>();
            failed.completeExceptionally(thrown);
            return failed;
        }
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    private Object call(Object[] a) {
        switch (a.length) {
            case 1:
                return ((Function1) function).invoke(a[0]);
            case 2:
                return ((Function2) function).invoke(a[0], a[1]);
            case 3:
                return ((Function3) function).invoke(a[0], a[1], a[2]);
            case 4:
                return ((Function4) function).invoke(a[0], a[1], a[2], a[3]);
            case 5:
                return ((Function5) function).invoke(a[0], a[1], a[2], a[3], a[4]);
            case 6:
                return ((Function6) function).invoke(a[0], a[1], a[2], a[3], a[4], a[5]);
            default:
                return ((Function7) function).invoke(a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
        }
    }
}
