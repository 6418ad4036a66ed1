import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.h2.jdbcx.JdbcDataSource;

public final class H2Database {
    private H2Database() {}

    public static void main(String[] arguments) throws Exception {
        JdbcDataSource source = new JdbcDataSource();
        source.setUrl("jdbc:h2:mem:");
        Connection connection = source.getConnection();
        Statement statement = connection.createStatement();
        statement.execute("create table t(id int primary key, name varchar)");
        PreparedStatement insert = connection.prepareStatement("insert into t values (?, ?)");
        int[] ids = {1, 2, 1};
        String[] names = {"Zoë", null, "again"};
        for (int i = 0; i < ids.length; i++) {
            insert.setInt(1, ids[i]);
            insert.setString(2, names[i]);
            try {
                System.out.println(insert.executeUpdate());
            } catch (SQLException thrown) {
                System.out.println(thrown.getErrorCode());
            }
        }
        ResultSet rows = statement.executeQuery("select * from t order by id");
        while (rows.next()) {
            System.out.println(rows.getInt(1) + " " + rows.getString("name"));
        }
        connection.close();
    }
}
