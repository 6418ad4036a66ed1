import fixture.Out;

final class Pointers {
    public static void main(String[] args) {
        boolean isRefused = false;
        try {
            Integer.parseInt("many");
        } catch (NumberFormatException refusal) {
            isRefused = true;
        }
        Out.line(Integer.parseInt("42") + " " + Byte.toUnsignedInt((byte) -1) + " " + isRefused);
        Out.line(Math.floor(1.5));
        Out.line(Math.ceil(1.5));
    }
}
