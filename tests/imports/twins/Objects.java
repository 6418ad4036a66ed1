import fixture.Echo;
import fixture.Out;
import java.math.BigInteger;

final class Objects {
    public static void main(String[] arguments) throws ClassNotFoundException, InterruptedException {
        StringBuilder text = new StringBuilder().append(-7).append("é").append('!');
        Out.line(text);
        Out.line(text.length());

        BigInteger sum = BigInteger.ZERO;
        for (int n = 0; n < 100_000; n++) {
            sum = sum.add(new BigInteger(Integer.toHexString(n), 16));
        }
        Echo.pick(sum);
        Out.line(sum);
        Echo.pick(text);
        Out.line(text);
        Echo.pick(sum.toString());
        Out.line(sum);
        Echo.pick(sum.getClass());
        Out.line(sum.getClass());
        Echo.pick("text");
        Out.line(Class.forName("fixture.Echo"));

        Out.line((System.getProperty("no such") == null) + " " + (System.getProperty("java.home") == null));
        Out.line(null);
        Thread thread = new Thread(() -> Out.line(new StringBuilder("thread ").append(2)));
        thread.start();
        thread.join();
    }
}
