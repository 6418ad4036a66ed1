import com.acme.shapes.Counter;
import java.util.ServiceLoader;

public class Provided {
    public static void main(String[] arguments) {
        for (Counter counter : ServiceLoader.load(Counter.class)) {
            System.out.print(counter.getClass().getName() + counter.bump() + counter.bump());
        }
    }
}
