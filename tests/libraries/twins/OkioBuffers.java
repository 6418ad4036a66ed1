import okio.Buffer;
import okio.BufferedSource;
import okio.ByteString;
import okio.Okio;
import okio.Path;
import okio.Source;

public final class OkioBuffers {
    private OkioBuffers() {}

    public static void main(String[] arguments) throws Exception {
        ByteString bytes = ByteString.encodeUtf8("Zoë");
        System.out.println(bytes.size() + " " + bytes.sha256().hex() + " " + bytes.base64());
        System.out.println(bytes.substring(1).utf8());
        System.out.println(ByteString.decodeBase64("!") == null);

        BufferedSource source = Okio.buffer((Source) new Buffer().writeUtf8("one\ntwo\n"));
        for (String line; (line = source.readUtf8Line()) != null; ) {
            System.out.println(line);
        }
        System.out.println(Path.get("/a/b.txt").parent().name());
    }
}
