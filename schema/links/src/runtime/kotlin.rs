//! The classes in `kotlin-runtime`.

entry_points! {
    // ironjar.rt.kotlin
    public_class Coroutines {
        static enter(Continuation) -> Object;
        static leave(Object);
        static resume(Object, Continuation, int) -> Object;
        static r#await(Object, Continuation, int) -> Object;
        static begin() -> Continuation;
        static follow(Object, Continuation, int) -> CompletableFuture;
        static coldFlow(Supplier, int) -> Object;
        static toKotlin(Object, int) -> Object;
        static toJava(Object, int) -> Object;
        static adapt(Object, Class, String) -> Object;
    }
    public_class Durations {
        static toJava(long) -> Object;
        static toKotlin(Object) -> long;
    }
    class FlowStream {
        static of(Object, int) -> Object;
    }
    class SuspendCall {
        static create() -> Object;
        static stageOf(Object, Object) -> Object;
    }
}
