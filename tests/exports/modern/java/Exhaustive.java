import modern.Api;
import modern.Literal;
import modern.Token;

public class Exhaustive {
    public static void main(String[] arguments) {
        for (String text : new String[] {"12", "\"hi", "x", ""}) {
            System.out.println(switch (Api.read_token(text)) {
                case Literal.Number number -> number.value + 1;
                case Literal.Text literal -> literal.value;
                case Token.Name name -> name.first_part;
                case Token.End end -> "end"; // removable
            });
        }
    }
}
