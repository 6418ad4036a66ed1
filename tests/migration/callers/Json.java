import com.acme.shapes.Drawing;
import com.acme.shapes.Shape;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Arrays;

public class Json {
    public static void main(String[] arguments) throws Exception {
        Drawing drawing = new Drawing("été", Arrays.asList(Shape.Dot.INSTANCE, new Shape.Square(3)), null);
        ObjectMapper mapper = new ObjectMapper();
        String json = mapper.writeValueAsString(drawing);
        assert mapper.readValue(json, Drawing.class).equals(drawing);
        System.out.print(json);
    }
}
