import fixture.Out;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.IntStream;

final class Interfaces {
    public static void main(String[] arguments) {
        List<String> list = new ArrayList<>();
        Out.line(list.isEmpty());
        for (String word : new String[] {"b", "c", "a"}) {
            Out.line(list.add(word));
        }
        list.sort(Comparator.naturalOrder());
        List<String> copy = new LinkedList<>(list);
        copy.sort(Comparator.reverseOrder());
        for (List<String> each : Arrays.asList(list, copy, Collections.unmodifiableList(list))) {
            Out.line(each.size() + " " + each.size());
            Out.line(each.get(0));
            Out.line(each.toString());
            for (String item : each) {
                Out.line(item);
            }
        }
        Out.line(IntStream.of(1, 20, 300).sum());
    }
}
