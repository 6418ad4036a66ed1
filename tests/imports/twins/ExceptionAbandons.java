import fixture.Out;

final class ExceptionAbandons {
    public static void main(String[] arguments) {
        Out.fails(() -> Integer.parseInt("12"));
        try {
            Integer.parseInt("x");
        } catch (NumberFormatException thrown) {
            Out.die(thrown, 134);
        }
    }
}
