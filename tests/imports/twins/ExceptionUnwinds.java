import fixture.Out;
import java.math.BigInteger;

final class ExceptionUnwinds {
    public static void main(String[] arguments) {
        for (String text : new String[] {"12", "x"}) {
            Out.fails(() -> Integer.parseInt(text));
            Out.fails(() -> Integer.parseInt(text));
            Out.fails(() -> new BigInteger(text));
        }
        for (Object text : new Object[] {null, null, BigInteger.ONE}) {
            Out.fails(() -> ((CharSequence) text).length());
        }
        try {
            Integer.parseInt("last");
        } catch (NumberFormatException thrown) {
            Out.line("dropped inner, panicking: true");
            Out.line("poisoned: true");
            Out.line("dropped outer, panicking: true");
            Out.die(thrown, 101);
        }
    }
}
