package kotlin.jvm.functions;

public interface Function6<A, B, C, D, E, F, R> {
    R invoke(A a, B b, C c, D d, E e, F f);
}
