//! `Drop`s that call Java while something unwinds.

use std::panic::{self, AssertUnwindSafe};

use crate::objects::Account;

struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

#[jvm::export]
pub trait Session {
    fn close_down(&self, reason: &str);
}

#[jvm::export]
pub fn with_cleanups(body: &dyn Fn(), first: impl Fn(), second: Box<dyn Session>) {
    let _account = Account::new(1);
    let _second = Finally(move || second.close_down("done"));
    let _first = Finally(first);
    body();
}

#[jvm::export]
pub trait Finisher {
    fn finish(&self) -> i64;
}

#[jvm::export]
pub fn with_results(
    body: &dyn Fn(),
    first: impl Fn() -> bool,
    second: &dyn Finisher,
    last: &dyn Fn() -> i32,
) {
    let _account = Account::new(1);
    let _last = Finally(|| _ = last());
    let _second = Finally(|| _ = second.finish());
    let _first = Finally(|| _ = first());
    body();
}

#[jvm::export]
pub fn panic_before(last: &dyn Fn()) {
    let _last = Finally(last);
    panic!("first");
}

/// Tells `seen` whether each way of catching got its exception.
#[jvm::export]
pub fn catching_in_cleanup(
    body: &dyn Fn(),
    fallible: &dyn Fn() -> jvm::Result<()>,
    seen: &dyn Fn(bool),
) {
    let _last = Finally(|| {
        seen(panic::catch_unwind(AssertUnwindSafe(body)).is_err());
        seen(fallible().is_err());
    });
    body();
}
