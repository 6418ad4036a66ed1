import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import com.acme.shapes.Citizen;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

/** Its arguments are the JARs to send to the executors. */
public class SparkJob {
    public static void main(String[] arguments) {
        SparkSession spark = SparkSession.builder()
                .master("local-cluster[2,1,512]")
                .config("spark.jars", String.join(",", arguments))
                .config("spark.executor.memory", "512m")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", "false")
                .getOrCreate();
        UDF1<Long, Integer> steps = Citizen::collatzSteps;
        UDF1<Long, Long> process = number -> ProcessHandle.current().pid();
        Column[] columns = {
            udf(steps, DataTypes.IntegerType).apply(col("id")), udf(process, DataTypes.LongType).apply(col("id"))
        };
        for (Row row : spark.range(1, 10, 1, 4).select(columns).collectAsList()) {
            assert row.getLong(1) != ProcessHandle.current().pid();
            System.out.print(row.getInt(0) + " ");
        }
        spark.stop();
    }
}
