//! Loads orders from JSON into the caller's database, and totals them by customer.

mod bindings {
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}

use bindings::com::fasterxml::jackson::databind::{JsonNode, ObjectMapper};
use bindings::java::sql::{Connection, PreparedStatement, SQLException};
use bindings::org::slf4j::LoggerFactory;
use jvm::java::lang::IllegalArgumentException;
use jvm::prelude::*;

const SCHEMA: &str = "create table orders(
    id bigint primary key, customer varchar not null, cents bigint not null check (cents > 0))";
const TOTALS: &str =
    "select customer, count(*), sum(cents) from orders group by customer order by 3 desc, 1";

/// Stores a JSON array of orders, and gives how many the database took. The rest are logged.
#[jvm::export]
pub fn load(database: &Connection, json: &str) -> jvm::Result<i32> {
    let log = LoggerFactory::get_logger("orders")?;
    let orders = ObjectMapper::new()?.read_tree(json).non_null()?;
    if !orders.is_array()? {
        return Err(IllegalArgumentException::new_with("the orders are not a JSON array")?.into());
    }
    database.create_statement().closing()?.execute(SCHEMA)?;

    let insert = database.prepare_statement("insert into orders values (?, ?, ?)").closing()?;
    let mut stored = 0;
    for order in &orders {
        match store(&insert, &order) {
            Ok(rows) => stored += rows,
            Err(error) => {
                let refusal: SQLException = error.cast().ok_or(error)?;
                log.warn(("refused {} with SQL state {}", &order, refusal.get_sql_state()?))?;
            }
        }
    }
    log.info(("stored {} of {} orders", stored, orders.size()?))?;
    Ok(stored)
}

/// Each customer's count of orders and their sum, largest first.
#[jvm::export]
pub fn totals(database: &Connection) -> jvm::Result<JsonNode> {
    let totals = ObjectMapper::new()?.create_array_node()?;
    let query = database.prepare_statement(TOTALS).closing()?;
    let rows = query.execute_query()?;
    while rows.next()? {
        let total = totals.add_object()?.put("customer", rows.get_string(1)?)?;
        total.put("orders", rows.get_int(2)?)?.put("cents", rows.get_long(3)?)?;
    }
    Ok(jvm::upcast(totals))
}

fn store(insert: &PreparedStatement, order: &JsonNode) -> jvm::Result<i32> {
    insert.set_long(1, order.path("id")?.as_long()?)?;
    insert.set_string(2, order.path("customer")?.text_value()?)?;
    insert.set_long(3, order.path("cents")?.as_long()?)?;
    insert.execute_update()
}
