import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;

public final class Jackson {
    private Jackson() {}

    public static void main(String[] arguments) throws Exception {
        ObjectMapper mapper = new ObjectMapper();
        int total = 0;
        for (JsonNode item : mapper.readTree("{\"items\": [{\"n\": 2}, {\"n\": 40}]}").get("items")) {
            total += item.path("n").asInt();
        }
        ObjectNode answer = mapper.createObjectNode();
        answer.put("total", total);
        answer.putArray("tags").add("a").add(true);
        mapper.enable(SerializationFeature.INDENT_OUTPUT);
        System.out.println(mapper.writeValueAsString(answer));
        try {
            mapper.readTree("[1,");
        } catch (IOException thrown) {
            System.out.println(thrown.getClass().getName());
        }
    }
}
