package kotlin.jvm.functions;

public interface Function3<A, B, C, R> {
    R invoke(A a, B b, C c);
}
