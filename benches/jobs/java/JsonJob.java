package benchmarks;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Arrays;
import java.util.List;
import jobs.json.Json;

/** Reads, filters and writes documents of 50 records: Jackson against serde_json. */
final class JsonJob implements Job {
    record Account(long id, String name, boolean active, long balance, List<String> tags, String note) {}

    private final ObjectMapper mapper = new ObjectMapper();
    private final Inputs inputs = new Inputs();
    private final List<String> documents = Inputs.several(
            200, () -> mapper.valueToTree(Inputs.several(50, this::account)).toString());

    @Override
    public Object inJava() throws JsonProcessingException {
        String[] results = new String[documents.size()];
        for (int i = 0; i < results.length; i++) {
            Account[] accounts = mapper.readValue(documents.get(i), Account[].class);
            results[i] = mapper.writeValueAsString(Arrays.stream(accounts).filter(Account::active).toList());
        }
        return results;
    }

    @Override
    public Object inRust() {
        return documents.stream().map(Json::activeAccounts).toArray();
    }

    private Account account() {
        return new Account(
                inputs.random.nextInt(1 << 30),
                inputs.sentence(2),
                inputs.random.nextBoolean(),
                inputs.random.nextLong(-100_000, 10_000_000),
                Inputs.several(3, inputs::word),
                "\"" + inputs.sentence(10) + "\"\n");
    }
}
