import com.fasterxml.jackson.databind.ObjectMapper;
import idioms.properties.Tagged;
import java.util.Map;
import org.rustlang.runtime.Range;

/** Each field is one JSON property. */
public final class JacksonTest {
    public static void aFieldIsOneProperty() throws Exception {
        ObjectMapper mapper = new ObjectMapper();
        Tagged tagged = new Tagged("e", 1, true, 2, new Range<>(3, 4));
        String json = "{'eTag':'e','x':1,'isOpen':true,'default_':2,'pages':{'start':3,'end':4}}".replace('\'', '"');
        Check.equal(mapper.readValue(json, Map.class), mapper.readValue(mapper.writeValueAsString(tagged), Map.class));
        Check.equal(tagged, mapper.readValue(json, Tagged.class));
    }
}
