//@ maven: com.h2database:h2:2.3.232
//@ jdk: java.sql
//@ include: org.h2.jdbcx.JdbcDataSource
//@ include: java.sql.*

include!("bindings.rs");

use java::sql::SQLException;
use org::h2::jdbcx::JdbcDataSource;

fn main() -> jvm::Result<()> {
    let source = JdbcDataSource::new()?;
    source.set_url_string("jdbc:h2:mem:")?;
    let connection = source.get_connection()?;
    let statement = connection.create_statement()?;
    statement.execute_string("create table t(id int primary key, name varchar)")?;
    let insert = connection.prepare_statement_string("insert into t values (?, ?)")?;
    for (id, name) in [(1, Some("Zoë")), (2, None), (1, Some("again"))] {
        insert.set_int(1, id)?;
        insert.set_string(2, name)?;
        match insert.execute_update() {
            Ok(count) => println!("{count}"),
            Err(error) => println!("{}", error.cast::<SQLException>().unwrap().get_error_code()?),
        }
    }
    let rows = statement.execute_query("select * from t order by id")?;
    while rows.next()? {
        println!(
            "{} {}",
            rows.get_int_int(1)?,
            rows.get_string_string("name")?.as_deref().unwrap_or("null")
        );
    }
    connection.close()
}
