package kotlin.jvm.functions;

public interface Function7<A, B, C, D, E, F, G, R> {
    R invoke(A a, B b, C c, D d, E e, F f, G g);
}
