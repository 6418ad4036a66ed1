import fixture.Echo;
import fixture.Out;

final class Primitives {
    public static void main(String[] arguments) {
        for (boolean value : new boolean[] {false, true}) {
            Out.line(Echo.echo(value) + " " + Echo.echo(value));
        }
        for (byte value : new byte[] {Byte.MIN_VALUE, -1, Byte.MAX_VALUE}) {
            Out.line(Echo.echo(value) + " " + Echo.echo(value));
        }
        for (short value : new short[] {Short.MIN_VALUE, -1, Short.MAX_VALUE}) {
            Out.line(Echo.echo(value) + " " + Echo.echo(value));
        }
        for (char value : new char[] {0, 0x8000, Character.MAX_VALUE}) {
            Out.line((int) Echo.echo(value) + " " + (int) Echo.echo(value));
        }
        for (int value : new int[] {Integer.MIN_VALUE, -1, Integer.MAX_VALUE}) {
            Out.line(Echo.echo(value) + " " + Echo.echo(value));
        }
        for (long value : new long[] {Long.MIN_VALUE, -1, Long.MAX_VALUE}) {
            Out.line(Echo.echo(value) + " " + Echo.echo(value));
        }
        for (float value : new float[] {-0.0f, 1.5f, Float.NaN}) {
            Out.line(Echo.echo(value) + " " + Echo.echo(value));
        }
        for (double value : new double[] {-0.0, 1.5, Double.NaN}) {
            Out.line(Echo.echo(value) + " " + Echo.echo(value));
        }
        for (byte value : new byte[] {0, -128, -1}) {
            Out.line((Echo.echo(value) & 255) + " " + (Echo.echo(value) & 255));
        }
        Echo.echo(-1L);
        Echo.echo(7L);
        Out.line(Echo.größe(41));
    }
}
