use std::fmt;
use std::hint::black_box;

struct Node(#[allow(dead_code)] Option<Box<Node>>);

#[jvm::export]
pub fn drop_list(length: i32) {
    drop(black_box((0..length).fold(Node(None), |next, _| Node(Some(Box::new(next))))));
}

/// Nothing in it can panic. A negative depth has no end.
#[jvm::export]
pub fn nest(depth: i64) -> i64 {
    if depth == 0 { 0 } else { black_box(nest(depth - 1)) + 1 }
}

/// Owns its argument, and a block on each level.
#[jvm::export]
pub fn nest_owning(text: String) -> i64 {
    #[allow(unconditional_recursion)]
    fn level(text: &str) -> i64 {
        let block = black_box(Box::new(text.len() as i64));
        level(black_box(text)) + *block
    }
    level(&text)
}

/// Has a large frame on the shadow stack.
#[jvm::export]
pub fn nest_widely(depth: i64) -> i64 {
    let frame = black_box([depth; 512]);
    if depth == 0 { 0 } else { nest_widely(depth - 1) + black_box(&frame)[7] }
}

/// Recurses through a trait object, and gives the results of a callback on each level, joined.
#[jvm::export]
pub fn visit(depth: i32, callback: impl Fn(i32, &str) -> String) -> String {
    fn level(depth: i32, again: &dyn Fn(i32) -> String) -> String {
        if depth == 0 { String::new() } else { black_box(again)(depth) }
    }
    fn step(depth: i32, callback: &dyn Fn(i32, &str) -> String) -> String {
        level(depth - 1, &|depth| step(depth, callback)) + &callback(depth, "level")
    }
    level(depth, &|depth| step(depth, &callback))
}

/// Results of every width come back from the bottom.
#[jvm::export]
pub fn mix(depth: i32) -> String {
    #[inline(never)]
    fn level(depth: i32, a: f64, b: f32, c: u128) -> (f64, u128) {
        if depth == 0 {
            return (a + f64::from(b), c);
        }
        let (a, c) = black_box(level(depth - 1, a + 1.0, b + 1.0, c + (1 << 64)));
        (a + 0.5, c + 1)
    }
    format!("{:?}", level(depth, 0.0, 0.0, 0))
}

#[jvm::export]
pub fn panic_at(depth: i32) -> i32 {
    assert!(depth > 0, "the bottom");
    black_box(panic_at(depth - 1)) + *black_box(Box::new(1))
}

/// Whether the thread-local at the bottom is the one at the top.
#[jvm::export]
pub fn keeps_its_thread(depth: i32) -> bool {
    fn level(depth: i32) -> std::thread::ThreadId {
        if depth == 0 { std::thread::current().id() } else { black_box(level(depth - 1)) }
    }
    level(depth) == std::thread::current().id()
}

#[jvm::export]
pub fn print_endlessly() {
    struct Endless;
    impl fmt::Display for Endless {
        #[allow(clippy::recursive_format_impl)]
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{self}").and(black_box(Ok(())))
        }
    }
    print!("{Endless}");
}

#[jvm::export]
pub fn print(text: &str) {
    println!("{text}");
}

#[jvm::export]
pub fn call_back(callback: impl Fn()) {
    let _owned = black_box(Box::new(0));
    callback();
}
