use std::rc::Rc;
use std::sync::Mutex;

static OPEN: Mutex<i64> = Mutex::new(0);

/// Its `Drop` takes a lock.
struct Entry(#[allow(dead_code)] Vec<u8>);

impl Entry {
    fn new(bytes: i32) -> Self {
        let bytes = vec![1; bytes as usize];
        *OPEN.lock().unwrap() += 1;
        Self(bytes)
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        *OPEN.lock().unwrap_or_else(|poisoned| poisoned.into_inner()) -= 1;
    }
}

#[jvm::export]
pub struct Session(#[allow(dead_code)] Entry);

#[jvm::export]
impl Session {
    pub fn new(bytes: i32) -> Self {
        Self(Entry::new(bytes))
    }
}

/// Only its own thread may drop it.
#[jvm::export]
pub struct LocalSession(#[allow(dead_code)] Rc<Entry>);

#[jvm::export]
impl LocalSession {
    pub fn new(bytes: i32) -> Self {
        Self(Rc::new(Entry::new(bytes)))
    }
}

#[jvm::export]
pub fn open_sessions() -> i64 {
    *OPEN.lock().unwrap()
}

#[jvm::export]
pub struct Row(#[allow(dead_code)] i64);

/// Holds the sessions' lock while Java iterates.
#[jvm::export]
pub fn rows(count: i64) -> impl Iterator<Item = Row> {
    let open = OPEN.lock().unwrap();
    (0..count).map(move |index| Row(index + *open))
}

#[jvm::export]
#[derive(Default)]
pub struct Cache(Vec<Vec<u8>>);

#[jvm::export]
impl Cache {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a megabyte, and starts again when it has so many.
    pub fn put(&mut self, most: i32) {
        if self.0.len() >= most as usize {
            self.0.clear();
        }
        self.0.push(vec![1; 1 << 20]);
    }
}
