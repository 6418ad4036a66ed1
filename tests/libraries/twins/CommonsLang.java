import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.Fraction;
import org.apache.commons.lang3.mutable.MutableInt;
import org.apache.commons.lang3.tuple.Pair;

public final class CommonsLang {
    private CommonsLang() {}

    public static void main(String[] arguments) throws Exception {
        System.out.println(StringUtils.abbreviate("a rather long text", 9));
        System.out.println(StringUtils.capitalize(null) == null);
        System.out.println(StringUtils.INDEX_NOT_FOUND);
        for (String part : StringUtils.split("a:b::c", ':')) {
            System.out.println(part);
        }
        int[] numbers = {1, 2, 3};
        ArrayUtils.reverse(numbers);
        System.out.println(Arrays.toString(numbers));

        System.out.println(Fraction.getFraction(1, 3).add(Fraction.ONE_HALF));
        try {
            Fraction.getFraction(1, 0);
        } catch (ArithmeticException thrown) {
            System.out.println(thrown);
        }
        Pair<String, Integer> pair = Pair.of("left", 7);
        System.out.println(pair.getLeft() + " " + (pair.getRight() + 1));
        MutableInt counter = new MutableInt(41);
        counter.increment();
        System.out.println(counter.shortValue());
    }
}
