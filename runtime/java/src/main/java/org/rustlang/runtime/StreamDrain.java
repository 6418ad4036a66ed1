package org.rustlang.runtime;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** One run of {@link RustStream#forEachAsync}. */
final class StreamDrain<T> {
    private final RustStream<T> stream;
    private final Consumer<? super T> action;
    private final CompletableFuture<Void> end = new CompletableFuture<>();

    private StreamDrain(RustStream<T> stream, Consumer<? super T> action) {
        this.stream = stream;
        this.action = Objects.requireNonNull(action, "action");
    }

    static <T> CompletableFuture<Void> start(RustStream<T> stream, Consumer<? super T> action) {
        StreamDrain<T> drain = new StreamDrain<>(stream, action);
        drain.end.whenComplete((nothing, failure) -> stream.close());
        drain.proceed(null);
        return drain.end;
    }

    private void proceed(CompletableFuture<Boolean> answered) {
        try {
            if (takeReadyItems(answered)) {
                stream.close();
                end.complete(null);
            }
        } catch (CompletionException wrapped) {
            fail(wrapped.getCause() == null ? wrapped : wrapped.getCause());
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    /** A loop, so that items which are ready at once do not deepen the stack. False means that it waits. */
    private boolean takeReadyItems(CompletableFuture<Boolean> answered) {
        for (CompletableFuture<Boolean> next = answered; !end.isDone(); next = null) {
            CompletableFuture<Boolean> request = next == null ? stream.advance() : next;
            if (!request.isDone()) {
                request.whenComplete((hasItem, failure) -> proceed(request));
                return false;
            }
            if (!request.join()) {
                break;
            }
            action.accept(stream.current());
        }
        return true;
    }

    private void fail(Throwable cause) {
        try {
            stream.close();
        } catch (Throwable second) {
            cause.addSuppressed(second);
        }
        end.completeExceptionally(cause);
    }
}
