package ironjar.rt.kotlin;

import ironjar.rt.boot.Reflection;
import ironjar.rt.futures.Futures;
import ironjar.rt.futures.Task;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import kotlin.coroutines.Continuation;

/**
 * What the Kotlin forms of exported methods call. It is public for them, and not for users. Only they
 * load it, so Java callers need no Kotlin library. A {@code conversion} is a code of {@link Conversions}.
 */
public final class Coroutines {
    private Coroutines() {}

    /**
     * Lets Kotlin code that Rust calls on this thread inherit a caller's context, until {@link #leave}.
     *
     * @param caller the suspending caller
     * @return what to pass to {@link #leave}
     */
    public static Object enter(Continuation<?> caller) {
        return Dispatch.swapContext(caller.getContext());
    }

    /**
     * Undoes {@link #enter}.
     *
     * @param outer what that gave
     */
    public static void leave(Object outer) {
        Dispatch.swapContext(outer);
    }

    /**
     * Awaits a future that a shim has polled once.
     *
     * @param polled as for {@link Futures#resume}
     * @param caller the suspending caller
     * @param conversion that of the result
     * @return the result, or Kotlin's mark of suspension
     */
    public static Object resume(Object polled, Continuation<Object> caller, int conversion) {
        if (polled instanceof Task) {
            return await(((Task) polled).adopt(new Dispatch(caller.getContext())), caller, conversion);
        }
        if (polled instanceof Futures.Failure) {
            throw Reflection.rethrow(((Futures.Failure) polled).cause);
        }
        return conversion == Conversions.NONE ? polled : Conversions.toKotlin(polled, conversion);
    }

    /**
     * Awaits a stage, and cancels it if the caller is cancelled.
     *
     * @param stage a {@link CompletionStage}
     * @param caller the suspending caller
     * @param conversion that of the result
     * @return the result, or Kotlin's mark of suspension
     */
    public static Object await(Object stage, Continuation<Object> caller, int conversion) {
        return new Suspension(caller, conversion).await((CompletionStage<?>) stage);
    }

    /**
     * Prepares a call of a suspend function.
     *
     * @return its last argument
     */
    public static Continuation<Object> begin() {
        return new SuspendCall();
    }

    /**
     * Follows the call that {@link #begin} prepared.
     *
     * @param returned what the function returned
     * @param call what {@link #begin} gave
     * @param conversion that of the result
     * @return the result. Cancelling it cancels the call
     */
    public static CompletableFuture<Object> follow(Object returned, Continuation<Object> call, int conversion) {
        return ((SuspendCall) call).follow(returned, conversion);
    }

    /**
     * Makes a cold flow.
     *
     * @param source gives a new {@code RustStream} for each collection
     * @param conversion that of the items
     * @return a {@code Flow}
     */
    public static Object coldFlow(Supplier<?> source, int conversion) {
        return new StreamFlow(source, conversion);
    }

    /**
     * Converts what Java's form of a method gave.
     *
     * @param value in Java's form, or null
     * @param conversion its conversion
     * @return it in Kotlin's form
     */
    public static Object toKotlin(Object value, int conversion) {
        return Conversions.toKotlin(value, conversion);
    }

    /**
     * The opposite of {@link #toKotlin}.
     *
     * @param value in Kotlin's form, or null
     * @param conversion its conversion
     * @return it in Java's form
     */
    public static Object toJava(Object value, int conversion) {
        return Conversions.toJava(value, conversion);
    }

    /**
     * Adapts a suspend lambda.
     *
     * @param function the lambda, or null
     * @param type a functional interface that gives a future
     * @param conversions a char for the result, and then for each parameter
     * @return an instance of the interface, or null
     */
    public static Object adapt(Object function, Class<?> type, String conversions) {
        return function == null ? null : SuspendLambda.as(type, function, conversions);
    }
}
