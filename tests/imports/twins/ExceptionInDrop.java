import fixture.Out;

final class ExceptionInDrop {
    @SuppressWarnings("try")
    public static void main(String[] arguments) {
        try (AutoCloseable checking = () -> Integer.parseInt("third");
                AutoCloseable parsing = () -> Integer.parseInt("second")) {
            Integer.parseInt("first");
        } catch (Exception thrown) {
            Out.line("dropped outer, panicking: true");
            Out.die(thrown, 101);
        }
    }
}
