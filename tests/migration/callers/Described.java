public class Described {
    public static void main(String[] arguments) {
        System.out.println(debugged.Debugged.describe("déjà", 5));
    }
}
