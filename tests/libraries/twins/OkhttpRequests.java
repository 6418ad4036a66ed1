import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;

public final class OkhttpRequests {
    private OkhttpRequests() {}

    public static void main(String[] arguments) {
        HttpUrl url = HttpUrl.get("https://example.com/a b?q=1");
        System.out.println(url.host() + " " + url.port() + " " + url.encodedPath());
        System.out.println(HttpUrl.parse("no URL") == null);

        RequestBody body = RequestBody.create("{}", MediaType.get("text/json"));
        Request request = new Request.Builder().url(url).post(body).build();
        System.out.println(request.method() + " " + request.body().contentType());
    }
}
