package kotlin.jvm.functions;

public interface Function5<A, B, C, D, E, R> {
    R invoke(A a, B b, C c, D d, E e);
}
