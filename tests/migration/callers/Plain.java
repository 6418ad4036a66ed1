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
        Point point = geometry.origin();
        point.move_by(3);
        try (Odometer odometer = new Odometer(point.x_metres)) {
            System.out.print(odometer.read_out());
        }
    }
}
