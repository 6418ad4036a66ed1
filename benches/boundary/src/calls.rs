use std::sync::atomic::{AtomicI64, Ordering};

#[jvm::export]
pub fn nothing() {}

/// It can panic, so its entry probes for stack headroom and borrows a Rust stack.
#[jvm::export]
pub fn remember(value: i64) {
    static LAST: AtomicI64 = AtomicI64::new(0);
    assert!(value != i64::MIN);
    LAST.store(value, Ordering::Release);
}

#[jvm::export]
pub fn scale(whole: i32, factor: i64, part: f64) -> f64 {
    i64::from(whole).wrapping_mul(factor) as f64 + part
}

#[jvm::export]
pub fn same_text(text: String) -> String {
    text
}

#[jvm::export]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[jvm::export]
pub fn mirrored(point: Point) -> Point {
    Point { x: point.y, y: point.x }
}

#[jvm::export]
#[derive(Default)]
pub struct Counter(i64);

#[jvm::export]
impl Counter {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, amount: i64) -> i64 {
        self.0 = self.0.wrapping_add(amount);
        self.0
    }
}

#[jvm::export]
pub fn apply(function: impl Fn(i32) -> i32, value: i32) -> i32 {
    function(value)
}
