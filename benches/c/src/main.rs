//! SQLite and zstd. `RunPeer.java` does the same work.

#[path = "../../src/serve.rs"]
mod serve;

use rusqlite::{Connection, Result};

const ROWS: u64 = 20_000;
const SCHEMA: &str = "drop table if exists notes;
    create table notes(id integer primary key, topic integer, body varchar(40));
    create index by_topic on notes(topic);";

fn main() -> std::process::ExitCode {
    serve::serve(&[("sqlite_memory", sqlite_memory), ("sqlite_wal", sqlite_wal), ("zstd", zstd)])
}

fn scrambled(number: u64) -> u64 {
    number * 2_654_435_761 % 1_000_003
}

/// Inserts in transactions of 500 rows, looks up each row, and sums by topic.
fn fill_and_query(notes: &Connection) -> Result<u64> {
    notes.execute_batch(SCHEMA)?;
    let mut insert = notes.prepare("insert into notes values (?, ?, ?)")?;
    for first in (0..ROWS).step_by(500) {
        notes.execute_batch("begin")?;
        for id in first..first + 500 {
            insert.execute((id, scrambled(id) % 100, format!("note {}", scrambled(id))))?;
        }
        notes.execute_batch("commit")?;
    }
    let (mut find, mut total) = (notes.prepare("select body from notes where id = ?")?, 0);
    for id in 0..ROWS {
        total +=
            find.query_row([scrambled(id) % ROWS], |row| row.get::<_, String>(0))?.len() as u64;
    }
    let mut sums =
        notes.prepare("select sum(id) from notes where body like '%7%' group by topic")?;
    Ok(total + sums.query_map([], |row| row.get::<_, u64>(0))?.sum::<Result<u64>>()?)
}

fn sqlite_memory() -> serve::Iteration {
    let notes = Connection::open_in_memory().unwrap();
    Box::new(move || fill_and_query(&notes).unwrap())
}

fn sqlite_wal() -> serve::Iteration {
    let folder = tempfile::tempdir().unwrap();
    let notes = Connection::open(folder.path().join("notes")).unwrap();
    notes.execute_batch("pragma journal_mode = wal; pragma synchronous = off").unwrap();
    let both = (notes, folder);
    Box::new(move || {
        let (notes, _folder) = &both;
        fill_and_query(notes).unwrap()
    })
}

/// Compresses 4 MB of a log at the default level, and restores it.
fn zstd() -> serve::Iteration {
    let line = |number| {
        format!("{number} user{} took {} ms\n", scrambled(number) % 5000, scrambled(number) % 97)
    };
    let log = String::from_iter((0..150_000).map(line));
    Box::new(move || {
        let packed = zstd::bulk::compress(log.as_bytes(), 3).unwrap();
        let restored = zstd::bulk::decompress(&packed, log.len()).unwrap();
        restored.iter().step_by(1000).map(|&byte| u64::from(byte)).sum()
    })
}
