import fixture.Echo;
import fixture.Out;
import java.io.UnsupportedEncodingException;
import java.util.Arrays;

final class Slices {
    public static void main(String[] arguments) throws UnsupportedEncodingException {
        for (String text : new String[] {"", "a\0b", "été 🦀"}) {
            Out.line(Echo.codePoints(text));
            Out.line(Echo.codePoints(text));
        }
        String inner = Echo.mixed((byte) -1, 1L << 40, "c", 0.5, new int[] {1, 2}, null, true);
        Out.line(Echo.mixed((byte) -2, -1L << 40, "d", 1.5, new int[0], inner, false));

        Out.line(Arrays.toString(new boolean[] {false, true, false, true, false}));
        Out.line(Arrays.toString(new byte[] {0, -1, 2, -1, 0}));
        Out.line(Arrays.toString(new short[] {0, -300, 2, -300, 0}));
        Out.line(Arrays.toString(new int[] {0, -70000, 2, -70000, 0}));
        Out.line(Arrays.toString(new long[] {0, -1L << 40, 2, -1L << 40, 0}));
        Out.line(Arrays.toString(new float[] {0, -1.5f, 2, -1.5f, 0}));
        Out.line(Arrays.toString(new double[] {0, -1.5, 2, -1.5, 0}));

        byte[] large = new byte[3_000_000];
        for (int index = 0; index < large.length; index++) {
            large[index] = (byte) (index % 251);
        }
        Out.line(Arrays.hashCode(large));
        char[] chars = "-----".toCharArray();
        new String(new byte[] {(byte) 0xe9, 't', (byte) 0xe9}, "ISO-8859-1").getChars(0, 3, chars, 1);
        Out.line(new String(chars));

        int[] first = {0};
        int[] last = {0};
        Out.fails(() -> Echo.fillThenThrow(first));
        Out.fails(() -> Echo.fillThenThrow(last));
        Out.line(Arrays.toString(new int[] {first[0], 0, last[0]}));
    }
}
