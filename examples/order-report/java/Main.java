import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import order_report.OrderReport;

/** Totals the orders in the JSON file given as the argument. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        System.setProperty("org.slf4j.simpleLogger.logFile", "System.out");
        System.setProperty("org.slf4j.simpleLogger.showThreadName", "false");
        String file = arguments.length > 0 ? arguments[0] : "examples/order-report/cases/orders.in";
        String json = new String(Files.readAllBytes(Paths.get(file)), StandardCharsets.UTF_8);
        try (Connection database = DriverManager.getConnection("jdbc:h2:mem:")) {
            OrderReport.load(database, json);
            for (JsonNode total : OrderReport.totals(database)) {
                System.out.println(total);
            }
        }
    }
}
