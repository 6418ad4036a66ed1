use std::thread;
use std::time::Duration;

use rusqlite::{Connection, Result};

const SCHEMA: &str = "
    drop table if exists accounts;
    create table accounts(id integer primary key, cents integer, note text);
    with recursive ids(id) as (select 1 union all select id + 1 from ids where id < 500)
    insert into accounts select id, 0, printf('%.200c %.3f', 'x', id / 7.0) from ids;";

const TRANSFER: &str = "
    begin immediate;
    update accounts set cents = cents + id where id <= 250;
    update accounts set cents = cents - (id - 250) where id > 250;
    commit;";

const TOTAL: &str = "select sum(cents) from accounts";

fn open() -> Result<Connection> {
    let bank = Connection::open("bank.db")?;
    bank.busy_timeout(Duration::from_secs(60))?;
    Ok(bank)
}

fn main() -> Result<()> {
    let bank = open()?;
    let text = |query| bank.query_row(query, [], |row| row.get::<_, String>(0));
    let total = || bank.query_row(TOTAL, [], |row| row.get::<_, i64>(0));
    match std::env::args().nth(1).as_deref() {
        None => {
            println!("{}", text("pragma journal_mode = MODE")?);
            bank.execute_batch(SCHEMA)?;
            let transfers = || (0..10).try_for_each(|_| open()?.execute_batch(TRANSFER));
            let threads = [(); 4].map(|()| thread::spawn(transfers));
            threads.into_iter().try_for_each(|it| it.join().unwrap())?;
            println!(
                "{}",
                text("select json_group_array(cents || note) from accounts where id % 99 = 0")?
            );
            println!("{}", text("select datetime(1e9, 'unixepoch', 'localtime')")?);
            bank.execute_batch("create virtual table temp.pages using fts5(body); insert into pages values ('iron jar')")?;
            println!("{}", text("select highlight(pages, 0, '[', ']') from pages('jar')")?);
        }
        Some("write") => {
            bank.execute_batch(TRANSFER)?;
            println!("ready");
            loop {
                bank.execute_batch(TRANSFER)?;
            }
        }
        Some("check") => println!("{} {}", text("pragma integrity_check")?, total()?),
        Some("try") => {
            bank.busy_timeout(Duration::ZERO)?;
            println!("{} {}", total().is_ok(), bank.execute_batch(TRANSFER).is_ok());
        }
        Some(hold) => {
            let kinds = [("reserve", "immediate"), ("exclude", "exclusive")];
            let kind = kinds.iter().find(|it| it.0 == hold).map_or("", |it| it.1);
            bank.execute_batch(&format!("begin {kind}"))?;
            total()?;
            println!("ready");
            loop {
                thread::park();
            }
        }
    }
    Ok(())
}
