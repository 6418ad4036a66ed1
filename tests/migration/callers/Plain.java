import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import no_marks.Socket;
import no_marks.Warm;
import no_marks.geometry.Odometer;
import no_marks.geometry.Point;
import no_marks.geometry.geometry;
import no_marks.no_marks;
import org.rustlang.runtime.Utf8View;

public class Plain {
    public static void main(String[] arguments) throws Exception {
        assert no_marks.add_one(no_marks.LARGEST_SIDE) == 10;
        assert Utf8View.toJavaString(no_marks.first_word(Utf8View.fromJavaString("a b"))).equals("a");
        assert no_marks.is_warm(new Warm.Red());
        assert no_marks.later(4).get() == 4;
        assert no_marks.class.getAnnotations().length == 0;
        Socket socket = new Socket((short) -1, Arrays.asList(-1, null));
        assert no_marks.describe(socket, (byte) -1, -1, id -> (short) id)
                .equals("65535 [Some(4294967295), None] 255 18446744073709551615 65535");
        assert no_marks.last_level().equals((byte) -1) && socket.toString().equals("Socket(port=-1, ids=[-1, null])");
        LongUnaryOperator negate = no_marks.pointer_or_negation(null);
        assert no_marks.fold(new long[] {1, 2, 3}, Long::sum, negate) == -6;
        assert no_marks.pointer_or_negation(negate) == negate;
        for (long factor = 0; factor < 100; factor++) {
            long captured = factor;
            assert no_marks.fold(new long[] {1, 3, 2}, Math::max, value -> value * captured) == 3 * factor;
        }
        assert no_marks.same_text("a").equals("a");
        Point point = geometry.origin();
        point.move_by(3);
        try (Odometer odometer = new Odometer(point.x_metres)) {
            System.out.print(odometer.read_out());
        }
    }
}
