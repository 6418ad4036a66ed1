import com.github.luben.zstd.Zstd;
import io.airlift.compress.zstd.ZstdCompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Callable;

/** Does a kernel's work with `jni`, which is sqlite-jdbc and zstd-jni, or with `java`: H2 and aircompressor. */
public final class RunPeer {
    private static final int ROWS = 20_000;

    private RunPeer() {}

    public static void main(String[] arguments) throws Exception {
        boolean isNative = arguments[0].equals("jni");
        File folder = Files.createTempDirectory("notes").toFile();
        String place = arguments[1].equals("sqlite_wal") ? new File(folder, "notes").getPath() : null;
        String url = isNative
                ? "jdbc:sqlite:" + (place == null ? ":memory:" : place + "?journal_mode=wal&synchronous=off")
                : "jdbc:h2:" + (place == null ? "mem:" : place);
        try (Connection notes = DriverManager.getConnection(url)) {
            Callable<Long> iteration = arguments[1].equals("zstd") ? zstd(isNative) : () -> fillAndQuery(notes);
            BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            while (requests.readLine() != null) {
                long start = System.nanoTime();
                long checksum = iteration.call();
                double seconds = (System.nanoTime() - start) / 1e9;
                System.out.println("{\"checksum\":" + checksum + ",\"seconds\":" + seconds + "}");
            }
        }
        for (File file : folder.listFiles()) {
            Files.delete(file.toPath());
        }
        Files.delete(folder.toPath());
    }

    private static long scrambled(long number) {
        return number * 2_654_435_761L % 1_000_003;
    }

    private static long fillAndQuery(Connection notes) throws SQLException {
        try (Statement statement = notes.createStatement()) {
            statement.execute("drop table if exists notes");
            statement.execute("create table notes(id integer primary key, topic integer, body varchar(40))");
            statement.execute("create index by_topic on notes(topic)");
            notes.setAutoCommit(false);
            try (PreparedStatement insert = notes.prepareStatement("insert into notes values (?, ?, ?)")) {
                for (int id = 0; id < ROWS; id++) {
                    insert.setInt(1, id);
                    insert.setLong(2, scrambled(id) % 100);
                    insert.setString(3, "note " + scrambled(id));
                    insert.addBatch();
                    if (id % 500 == 499) {
                        insert.executeBatch();
                        notes.commit();
                    }
                }
            }
            notes.setAutoCommit(true);
            long total = 0;
            try (PreparedStatement find = notes.prepareStatement("select body from notes where id = ?")) {
                for (int id = 0; id < ROWS; id++) {
                    find.setLong(1, scrambled(id) % ROWS);
                    try (ResultSet found = find.executeQuery()) {
                        total += found.next() ? found.getString(1).length() : 0;
                    }
                }
            }
            try (ResultSet sums =
                    statement.executeQuery("select sum(id) from notes where body like '%7%' group by topic")) {
                while (sums.next()) {
                    total += sums.getLong(1);
                }
            }
            return total;
        }
    }

    private static Callable<Long> zstd(boolean isNative) {
        StringBuilder text = new StringBuilder();
        for (int number = 0; number < 150_000; number++) {
            text.append(number + " user" + scrambled(number) % 5000 + " took " + scrambled(number) % 97 + " ms\n");
        }
        byte[] log = text.toString().getBytes(StandardCharsets.UTF_8);
        return () -> {
            byte[] restored = isNative ? Zstd.decompress(Zstd.compress(log, 3), log.length) : roundTripInJava(log);
            long total = 0;
            for (int i = 0; i < restored.length; i += 1000) {
                total += restored[i];
            }
            return total;
        };
    }

    private static byte[] roundTripInJava(byte[] log) {
        ZstdCompressor compressor = new ZstdCompressor();
        byte[] packed = new byte[compressor.maxCompressedLength(log.length)];
        int length = compressor.compress(log, 0, log.length, packed, 0, packed.length);
        byte[] restored = new byte[log.length];
        new ZstdDecompressor().decompress(packed, 0, length, restored, 0, restored.length);
        return restored;
    }
}
