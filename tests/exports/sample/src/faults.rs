use std::hint::black_box;
use std::sync::Mutex;

use crate::objects::Account;

#[jvm::export]
pub fn panic_with(message: &str) {
    let _account = Account::new(1);
    panic!("{message}");
}

#[jvm::export]
pub fn call_holding_account(action: &dyn Fn()) {
    let _account = Account::new(1);
    action();
}

#[jvm::export]
pub fn poisons_lock(action: &dyn Fn()) -> bool {
    let lock = Mutex::new(());
    let run = || (lock.lock(), action()).1;
    _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(run));
    lock.is_poisoned()
}

#[jvm::export]
pub fn recurse(depth: u64) -> u64 {
    if depth == 0 { 0 } else { black_box(recurse(black_box(depth - 1))) + 1 }
}

#[jvm::export]
pub fn abort_borrowing(_account: &Account) {
    std::process::abort();
}

/// The second action would run if the call went on after the first.
#[jvm::export]
pub fn run_both(first: &dyn Fn(), second: &dyn Fn()) {
    first();
    second();
}

#[jvm::export]
pub fn abort() {
    std::process::abort();
}

#[jvm::export]
pub fn exit() {
    std::process::exit(3);
}

#[jvm::export]
pub fn allocate(bytes: usize) -> usize {
    black_box(Vec::<u8>::with_capacity(bytes)).capacity()
}
