import com.example.pricing.engine.Engine;
import com.example.pricing.orders.Charge;
import com.example.pricing.orders.Item;
import com.example.pricing.orders.Money;
import com.example.pricing.orders.Order;
import com.example.pricing.orders.OrderError;
import com.example.pricing.orders.OrderErrorException;
import com.example.pricing.orders.Quote;
import com.example.pricing.orders.Tier;
import com.example.pricing.rules.Condition;
import com.example.pricing.rules.Discount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Quotes each order in the file given as the argument, or else one sample order. */
public final class Main {
    private static final String SAMPLE = "GOLD green-tea=7 teapot=1 WELCOME";
    private static final Map<String, Money> PRICES = new TreeMap<>();

    static {
        PRICES.put("green-tea", new Money(450));
        PRICES.put("teapot", new Money(3200));
        PRICES.put("cup", new Money(799));
    }

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        List<String> lines = arguments.length > 0 ? Files.readAllLines(Paths.get(arguments[0])) : Arrays.asList(SAMPLE);
        // Catalogue is a Rust trait with one required method, so a method reference implements it.
        try (Engine engine = new Engine(PRICES::get)) {
            engine.addRule("3 teas for 2", Condition.Always.INSTANCE, new Discount.OneFree("green-tea", 3));
            engine.addRule("members' 5%", new Condition.TierFrom(Tier.MEMBER), new Discount.Percent(5));
            List<Condition> welcome = Arrays.asList(new Condition.Coupon("WELCOME"), new Condition.TotalFrom(new Money(5000)));
            engine.addRule("welcome", new Condition.All(welcome), new Discount.Fixed(new Money(1000)));
            for (String line : lines) {
                if (!line.trim().isEmpty()) {
                    System.out.print(line + "\n" + answer(engine, line));
                }
            }
        }
    }

    private static String answer(Engine engine, String line) {
        try {
            Quote quote = engine.quote(parse(line));
            StringBuilder rows = new StringBuilder();
            for (Charge charge : quote.charges) {
                rows.append(row(charge.description, charge.amount));
            }
            return rows + row("total", quote.total);
        } catch (OrderErrorException refusal) {
            boolean isUnknown = refusal.getError() instanceof OrderError.UnknownProduct;
            return "  refused: " + refusal.getMessage() + (isUnknown ? "; it has " + PRICES.keySet() : "") + "\n";
        } catch (IllegalArgumentException malformed) {
            return "  refused: an order looks like " + SAMPLE + "\n";
        }
    }

    private static String row(String description, Money amount) {
        return String.format("  %-16s %8s\n", description, amount);
    }

    /** An order is a tier, then items as PRODUCT=QUANTITY, and maybe a coupon. */
    private static Order parse(String line) {
        String[] words = line.trim().split("\\s+");
        Order order = new Order(Tier.valueOf(words[0]), new ArrayList<>(), null);
        for (String word : Arrays.asList(words).subList(1, words.length)) {
            String[] parts = word.split("=", 2);
            if (parts.length == 2) {
                order.items.add(new Item(parts[0], Integer.parseInt(parts[1])));
            } else {
                order.coupon = word;
            }
        }
        return order;
    }
}
