use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};

use crate::objects::Account;

/// A point in the plane.
#[jvm::export]
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[jvm::export]
impl Point {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    /// The signature is that of the all-fields constructor.
    pub fn new(x: i32, y: i32) -> Self {
        Self { x: x.abs(), y: y.abs() }
    }

    pub fn plus(self, other: &Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }

    pub fn add_from(&mut self, other: &Self) {
        *self = self.plus(other);
    }

    #[jvm::export(name = "norm")]
    pub fn manhattan_length(&self) -> i32 {
        self.x.abs() + self.y.abs()
    }

    #[cfg(any())]
    pub fn never_compiled(&self) {}
}

#[jvm::export]
#[derive(Default)]
pub struct Counter {
    pub count: u64,
    pub history: Vec<String>,
    #[jvm::skip]
    pub scratch: std::cell::Cell<u8>,
    #[cfg(any())]
    pub never_compiled: i32,
}

#[jvm::export]
impl Counter {
    pub fn new() -> Self {
        Self { count: 10, ..Self::default() }
    }

    pub fn increment(&mut self) {
        self.count += u64::from(1 + self.scratch.get());
        self.history.push(format!("now {}", self.count));
    }

    pub fn increment_then_panic(&mut self) {
        self.increment();
        panic!("half done");
    }
}

#[jvm::export]
#[derive(PartialEq)]
pub struct Blob {
    pub bytes: Vec<u8>,
    pub weight: f64,
    pub chunks: Vec<Vec<u8>>,
    pub note: Option<String>,
}

#[jvm::export]
pub struct Meters(pub f64);

#[jvm::export]
pub struct Range(pub i32, pub i32);

#[jvm::export]
pub fn width(range: Range) -> Meters {
    Meters((range.1 - range.0).into())
}

/// Its equality ignores case.
#[jvm::export]
pub struct Header {
    pub name: String,
}

impl PartialEq for Header {
    fn eq(&self, other: &Self) -> bool {
        self.name.eq_ignore_ascii_case(&other.name)
    }
}

impl Hash for Header {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.to_ascii_lowercase().hash(state);
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.name)
    }
}

#[jvm::export]
pub struct Bank {
    pub name: String,
    pub accounts: Vec<Account>,
    pub by_owner: BTreeMap<String, Account>,
}

#[jvm::export]
impl Bank {
    pub fn total(&self) -> i64 {
        self.accounts.iter().chain(self.by_owner.values()).map(Account::audited_balance).sum()
    }

    pub fn open(&mut self, balance: i64) {
        self.accounts.push(Account::new(balance));
    }

    pub fn dissolve(self) -> i64 {
        self.total()
    }
}

#[jvm::export]
pub struct Link {
    pub next: Option<Box<Link>>,
}

#[jvm::export]
pub fn chain_length(link: &Link) -> u32 {
    std::iter::successors(Some(link), |link| link.next.as_deref()).count() as u32
}
