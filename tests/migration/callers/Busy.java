import com.acme.shapes.Citizen;

/** Calls Rust for as many rounds as its first argument says, with the second. */
public class Busy {
    public static void main(String[] arguments) {
        long number = Long.parseLong(arguments[1]);
        for (int round = Integer.parseInt(arguments[0]); round > 0; round--) {
            Citizen.collatzSteps(number);
        }
    }
}
