use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;
use std::sync::atomic::{AtomicI64, AtomicU32, Ordering::SeqCst};

static LIVE_ACCOUNTS: AtomicI64 = AtomicI64::new(0);

#[jvm::export]
pub fn live_accounts() -> i64 {
    LIVE_ACCOUNTS.load(SeqCst)
}

#[jvm::export]
pub struct Account {
    balance: i64,
    audits: AtomicU32,
}

#[jvm::export]
impl Account {
    pub fn new(balance: i64) -> Self {
        LIVE_ACCOUNTS.fetch_add(1, SeqCst);
        Self { balance, audits: AtomicU32::new(0) }
    }

    pub fn parse(text: &str) -> Result<Self, std::num::ParseIntError> {
        text.parse().map(Self::new)
    }

    pub fn balance(&self) -> i64 {
        self.balance
    }

    pub fn audited_balance(&self) -> i64 {
        self.audits.fetch_add(1, SeqCst);
        self.balance
    }

    pub fn audits(&self) -> u32 {
        self.audits.load(SeqCst)
    }

    pub fn deposit(&mut self, amount: i64) {
        self.balance += amount;
    }

    pub fn transfer(&mut self, to: &mut Account, amount: i64) {
        self.balance -= amount;
        to.balance += amount;
    }

    pub fn absorb(&mut self, other: Account, _note: &str) {
        self.balance += other.balance;
    }

    pub fn into_balance(self) -> i64 {
        self.balance
    }

    pub fn while_reading(&self, during: &dyn Fn()) -> i64 {
        during();
        self.balance
    }

    pub fn while_writing(&mut self, during: &dyn Fn()) {
        during();
        self.balance += 1;
    }

    pub fn show(&self, viewer: &dyn Fn(&Account)) {
        viewer(self);
    }

    pub fn edit(&mut self, editor: &dyn Fn(&mut Account)) {
        editor(self);
    }
}

impl Drop for Account {
    fn drop(&mut self) {
        LIVE_ACCOUNTS.fetch_sub(1, SeqCst);
        assert!(self.balance != 666, "a cursed account");
    }
}

#[jvm::export]
pub fn sum_balances(accounts: &[&Account]) -> i64 {
    accounts.iter().map(|account| account.balance).sum()
}

#[jvm::export]
pub fn by_sign(accounts: Vec<Account>) -> BTreeMap<bool, Vec<Account>> {
    let mut groups = BTreeMap::<bool, Vec<Account>>::new();
    accounts.into_iter().for_each(|it| groups.entry(it.balance >= 0).or_default().push(it));
    groups
}

#[jvm::export(object)]
#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
}

#[jvm::export]
impl Version {
    pub fn new(text: &str) -> Result<Self, String> {
        let numbers = text.split_once('.').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        numbers.map(|(major, minor)| Self { major, minor }).ok_or(format!("no version: {text}"))
    }
}

#[jvm::export]
impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v{}.{}", self.major, self.minor)
    }
}

/// Neither `Send` nor `Sync`.
#[jvm::export]
#[derive(Default)]
pub struct Confined(Rc<Cell<u32>>);

#[jvm::export]
impl Confined {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn next(&self) -> u32 {
        self.0.replace(self.0.get() + 1)
    }
}

/// `Send` but not `Sync`.
#[jvm::export]
#[derive(Default)]
pub struct Tally(Cell<u64>);

#[jvm::export]
impl Tally {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn next(&self) -> u64 {
        let seen = self.0.get();
        std::thread::yield_now();
        self.0.replace(seen + 1)
    }
}
