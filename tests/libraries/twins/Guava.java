import com.google.common.base.CaseFormat;
import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.hash.Hashing;
import com.google.common.math.LongMath;
import java.util.List;

public final class Guava {
    private Guava() {}

    public static void main(String[] arguments) throws Exception {
        List<String> words = Splitter.on(',').trimResults().omitEmptyStrings().splitToList("été, b,, été ,c");
        System.out.println(Joiner.on("|").join(words));

        HashMultiset<String> counts = HashMultiset.create(words);
        System.out.println(counts.count("été") + " " + counts.size());
        for (int length : Lists.transform(words, String::length)) {
            System.out.println(length);
        }
        ImmutableList<String> list = ImmutableList.<String>builder().add("x").addAll(words).build();
        System.out.println(list.reverse() + " " + Range.closed(1, 5).contains(5));
        System.out.println(Hashing.sha256().hashBytes(new byte[] {'a', 'b', 'c'}));
        System.out.println(CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, "ironJar"));
        try {
            LongMath.checkedMultiply(Long.MAX_VALUE, 2);
        } catch (ArithmeticException thrown) {
            System.out.println(thrown.getClass().getName());
        }
        try {
            Preconditions.checkArgument(false, "no");
        } catch (IllegalArgumentException thrown) {
            System.out.println(thrown);
        }
    }
}
