//! Loads orders from JSON into the caller's database, and totals them by customer.

mod bindings {
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}

use bindings::com::fasterxml::jackson::databind::{JsonNode, ObjectMapper};
use bindings::java::sql::{Connection, PreparedStatement, SQLException};
use bindings::org::slf4j::LoggerFactory;
use jvm::java::lang::IllegalArgumentException;

const SCHEMA: &str = "create table orders(
    id bigint primary key, customer varchar not null, cents bigint not null check (cents > 0))";
const TOTALS: &str =
    "select customer, count(*), sum(cents) from orders group by customer order by 3 desc, 1";

/// Stores a JSON array of orders, and gives how many the database took. The rest are logged.
#[jvm::export]
pub fn load(database: &Connection, json: &str) -> jvm::Result<i32> {
    let log = present(LoggerFactory::get_logger_string("orders"))?;
    let orders = present(ObjectMapper::new()?.read_tree_string(json))?;
    if !orders.is_array()? {
        return Err(IllegalArgumentException::new_string("the orders are not a JSON array")?.into());
    }
    let statement = present(database.create_statement())?;
    statement.execute_string(SCHEMA)?;
    statement.close()?;

    let insert = present(database.prepare_statement_string("insert into orders values (?, ?, ?)"))?;
    let mut stored = 0;
    for order in &orders {
        match store(&insert, &order) {
            Ok(rows) => stored += rows,
            Err(error) => {
                let refusal: SQLException = error.cast().ok_or(error)?;
                let state = refusal.get_sql_state()?;
                log.warn_string_object_object("refused {} with SQL state {}", &order, state)?;
            }
        }
    }
    insert.close()?;
    log.info_string_object_object("stored {} of {} orders", stored, orders.size()?)?;
    Ok(stored)
}

/// Each customer's count of orders and their sum, largest first.
#[jvm::export]
pub fn totals(database: &Connection) -> jvm::Result<JsonNode> {
    let totals = present(ObjectMapper::new()?.create_array_node())?;
    let query = present(database.prepare_statement_string(TOTALS))?;
    let rows = present(query.execute_query())?;
    while rows.next()? {
        let total = present(totals.add_object())?;
        total.put_string_string("customer", rows.get_string_int(1)?)?;
        total.put_string_int("orders", rows.get_int_int(2)?)?;
        total.put_string_long("cents", rows.get_long_int(3)?)?;
    }
    query.close()?;
    Ok(jvm::upcast(totals))
}

fn store(insert: &PreparedStatement, order: &JsonNode) -> jvm::Result<i32> {
    let field = |name: &str| present(order.path_string(name));
    insert.set_long(1, field("id")?.as_long()?)?;
    insert.set_string(2, field("customer")?.text_value()?)?;
    insert.set_long(3, field("cents")?.as_long()?)?;
    insert.execute_update()
}

/// These libraries have no annotations to say that a result is never null.
fn present<T>(result: jvm::Result<Option<T>>) -> jvm::Result<T> {
    result.map(|value| value.expect("the method is documented to return an object"))
}
