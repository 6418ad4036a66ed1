use std::fmt;
use std::path::PathBuf;
use std::sync::Mutex;

use rusqlite::Connection;

const SCHEMA: &str =
    "create virtual table if not exists notes using fts5(text, tokenize = 'porter unicode61')";
const SEARCH: &str =
    "select rowid, highlight(notes, 0, '[', ']') from notes(?) order by rank, rowid limit ?";

/// What SQLite refused, such as a query that it cannot read.
#[jvm::export]
#[derive(Debug)]
pub struct NotesError {
    pub reason: String,
}

impl fmt::Display for NotesError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.reason)
    }
}

impl From<rusqlite::Error> for NotesError {
    fn from(error: rusqlite::Error) -> Self {
        Self { reason: error.to_string() }
    }
}

#[jvm::export]
pub struct Hit {
    pub id: i64,
    /// With brackets around the words that match.
    pub text: String,
}

/// A database file, which threads may share.
#[jvm::export]
pub struct Notebook {
    database: Mutex<Connection>,
}

#[jvm::export]
impl Notebook {
    pub fn open(file: PathBuf) -> Result<Self, NotesError> {
        let database = Connection::open(file)?;
        database.execute_batch(SCHEMA)?;
        Ok(Self { database: Mutex::new(database) })
    }

    /// Gives the new note's id.
    pub fn add(&self, text: &str) -> Result<i64, NotesError> {
        let database = self.database.lock().unwrap();
        database.execute("insert into notes values (?)", [text])?;
        Ok(database.last_insert_rowid())
    }

    /// The best come first. `query` is in FTS5's syntax.
    pub fn search(&self, query: &str, limit: i32) -> Result<Vec<Hit>, NotesError> {
        let database = self.database.lock().unwrap();
        let mut search = database.prepare_cached(SEARCH)?;
        let hits = search
            .query_map((query, limit), |row| Ok(Hit { id: row.get(0)?, text: row.get(1)? }))?;
        Ok(hits.collect::<Result<_, _>>()?)
    }
}
