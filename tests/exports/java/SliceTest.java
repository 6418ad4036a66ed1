import static sample.in_place.InPlace.*;
import static sample.views.Views.*;

import java.util.Arrays;
import java.util.Random;
import org.rustlang.runtime.RustPanic;

/** A slice behaves alike whether Rust gets a copy or the array. */
public class SliceTest {
    public static void loopsAgreeWithJavaAtEveryLength() {
        Random random = new Random(17);
        // Enough rounds for C2, which vectorises.
        for (int round = 0; round < 20_000; round++) {
            float[] target = new float[random.nextInt(70)];
            float[] source = new float[random.nextInt(70)];
            short[] values = new short[random.nextInt(70)];
            int largest = 0;
            for (int i = 0; i < values.length; i++) {
                values[i] = (short) random.nextInt();
                largest = Math.max(largest, values[i] & 0xFFFF);
            }
            Arrays.fill(target, round);
            float[] expected = target.clone();
            for (int i = 0; i < Math.min(source.length, target.length); i++) {
                source[i] = random.nextFloat();
                expected[i] = expected[i] * 0.75f + source[i] * 0.25f;
            }
            blend(target, source, 0.25f);
            Check.that(Arrays.equals(expected, target));
            Check.equal(largest, largest(values));
        }
        Check.equal(4L, countVowels("gr\u00fc\u00dfe, a\u00e9io\ud83d\ude00"));
    }

    public static void whatWasStoredBeforeAPanicStays() {
        long[] to = {10, 20, 30};
        Check.throwing(RustPanic.class, () -> addUp(to, new byte[] {-1, 2}));
        Check.that(Arrays.equals(new long[] {9, 22, 30}, to));
    }

    public static void aRefusedCallChangesNothing() {
        float[] both = {1, 2};
        Check.throwing(IllegalArgumentException.class, () -> blend(both, both, 0.5f));
        Check.throwing(NullPointerException.class, () -> blend(both, null, 0.5f));
        Check.that(Arrays.equals(new float[] {1, 2}, both));
    }

    public static void aCallbackNeitherSeesNorChangesTheSlice() {
        int[] values = {5, 6};
        Check.equal("(5, 5)", firstAround(values, () -> values[0] = 9).toString());
        setFirstAround(values, () -> Check.equal(9, values[0]));
        Check.that(Arrays.equals(new int[] {1, 2}, values));
    }
}
