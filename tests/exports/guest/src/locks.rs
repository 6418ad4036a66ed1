use std::collections::HashMap;
use std::sync::{Condvar, LazyLock, Mutex, OnceLock, PoisonError, RwLock};

use crate::recursion::nest;

static COUNTS: LazyLock<Mutex<HashMap<String, i64>>> = LazyLock::new(Mutex::default);

#[jvm::export]
pub fn count(key: &str) -> i64 {
    let mut counts = COUNTS.lock().unwrap_or_else(PoisonError::into_inner);
    let count = counts.entry(key.to_owned()).or_default();
    *count += 1;
    *count
}

#[jvm::export]
pub fn with_counts(callback: impl Fn()) {
    let _counts = COUNTS.lock().unwrap_or_else(PoisonError::into_inner);
    callback();
}

#[jvm::export(java_enum)]
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Returns,
    Overflows,
    Aborts,
}

impl Fate {
    pub fn strike(self) {
        match self {
            Self::Returns => {}
            Self::Overflows => _ = nest(std::hint::black_box(-1)),
            Self::Aborts => std::process::abort(),
        }
    }
}

/// Statics, since a call that is abandoned takes the objects that it borrowed with it.
static MUTEXES: [Mutex<()>; 8] = [const { Mutex::new(()) }; 8];
static RW_LOCKS: [RwLock<()>; 8] = [const { RwLock::new(()) }; 8];
static ONCES: [OnceLock<i32>; 8] = [const { OnceLock::new() }; 8];
static CONDITION: Condvar = Condvar::new();

#[jvm::export]
pub fn hold_mutex(index: i32, fate: Fate, meanwhile: impl Fn()) {
    let _guard = MUTEXES[index as usize].lock().unwrap_or_else(PoisonError::into_inner);
    meanwhile();
    CONDITION.notify_all();
    fate.strike();
}

#[jvm::export]
pub fn try_mutex(index: i32) -> bool {
    MUTEXES[index as usize].try_lock().is_ok()
}

#[jvm::export]
pub fn await_condition(index: i32, before: impl Fn()) {
    let guard = MUTEXES[index as usize].lock().unwrap_or_else(PoisonError::into_inner);
    before();
    drop(CONDITION.wait_while(guard, |()| true));
}

#[jvm::export]
pub fn hold_read(index: i32, fate: Fate) {
    let _guard = RW_LOCKS[index as usize].read().unwrap_or_else(PoisonError::into_inner);
    fate.strike();
}

#[jvm::export]
pub fn hold_write(index: i32, fate: Fate) {
    let _guard = RW_LOCKS[index as usize].write().unwrap_or_else(PoisonError::into_inner);
    fate.strike();
}

#[jvm::export]
pub fn initialise(index: i32, fate: Fate) -> i32 {
    *ONCES[index as usize].get_or_init(|| {
        fate.strike();
        7
    })
}

#[jvm::export]
pub fn hold_stdout(fate: Fate) {
    let _guard = std::io::stdout().lock();
    fate.strike();
}

/// A `Drop` that runs while an overflow unwinds takes and releases a lock as usual.
#[jvm::export]
pub fn count_while_unwinding(key: &str) {
    struct Counting<'a>(&'a str);
    impl Drop for Counting<'_> {
        fn drop(&mut self) {
            count(self.0);
        }
    }
    let _counting = Counting(key);
    Fate::Overflows.strike();
}

#[jvm::export]
#[derive(Default)]
pub struct Pair(i32, i32);

#[jvm::export]
impl Pair {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn advance(&mut self, fate: Fate) {
        self.0 += 1;
        fate.strike();
        self.1 += 1;
    }

    pub fn is_level(&self, fate: Fate) -> bool {
        fate.strike();
        self.0 == self.1
    }
}

/// For the leak check.
#[jvm::export]
pub fn clear_counts() {
    *COUNTS.lock().unwrap_or_else(PoisonError::into_inner) = HashMap::new();
}
