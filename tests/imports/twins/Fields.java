import fixture.Box;
import fixture.Out;

public class Fields {
    public static void main(String[] arguments) {
        Box box = new Box.Big();
        box.size += 4;
        box.content = "text";
        Out.line(box.size);
        Out.line(box.content);
        box.size = 9;
        box.content = box.size == 9 ? Box.label : null;
        Out.line(box.content);
        Box.made += 1L << 40;
        Box.label = "crates";
        Out.line(Box.made);
        Out.line(Box.label);
        Out.line(Math.PI);

        Box plain = new Box();
        plain.size = 9;
        Out.line(box.describe(2));
        Out.line(plain.describe(2));
        Out.line(new Box.Labelled() {}.label());
        Out.line(box instanceof Box.Labelled);
        Out.line(plain instanceof Box.Labelled);
        Out.line(int[].class);

        Out.line(Integer.parseInt("12"));
        try {
            Integer.parseInt("x");
        } catch (NumberFormatException e) {
            Out.line(e);
        }
    }
}
