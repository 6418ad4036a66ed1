import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonSyntaxException;

public final class Gson {
    private Gson() {}

    public static void main(String[] arguments) throws Exception {
        JsonObject object = (JsonObject) JsonParser.parseString("{\"name\": \"Zoë\", \"scores\": [1, 2.5]}");
        for (JsonElement score : object.getAsJsonArray("scores")) {
            System.out.println(score.getAsDouble());
        }
        object.addProperty("age", 30);
        object.addProperty("none", (String) null);
        System.out.println(new GsonBuilder().setPrettyPrinting().serializeNulls().create().toJson(object));
        System.out.println(object.get("missing") == null);

        try {
            JsonParser.parseString("{");
        } catch (JsonSyntaxException thrown) {
            System.out.println(thrown.getMessage());
        }
    }
}
