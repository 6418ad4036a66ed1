macro_rules! method {
    () => {
        pub fn made(&self) {}
    };
}

macro_rules! item {
    () => {
        pub fn made() {}
    };
}

#[jvm::export]
pub struct Plain(i32);

#[jvm::export]
impl Plain {
    method!();
}

#[jvm::export]
pub mod whole {
    item!();

    pub use std::time::Duration;
}

#[deny(deprecated)]
mod fields {
    #[jvm::export(object)]
    pub struct Guarded {
        pub count: i32,
        pub lock: std::sync::Mutex<i32>,
    }
}

fn main() {}
