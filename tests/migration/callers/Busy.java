import com.acme.shapes.Citizen;

/** Calls Rust for as many rounds as its argument says. */
public class Busy {
    public static void main(String[] arguments) {
        for (int round = Integer.parseInt(arguments[0]); round > 0; round--) {
            Citizen.collatzSteps(6);
        }
    }
}
