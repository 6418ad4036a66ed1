package kotlin.jvm.functions;

public interface Function4<A, B, C, D, R> {
    R invoke(A a, B b, C c, D d);
}
