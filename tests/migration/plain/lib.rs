#![feature(register_tool)]
#![register_tool(jvm)]

pub mod geometry;

pub const LARGEST_SIDE: i32 = 9;
pub static CALLS: i32 = 0;

pub fn add_one(number: i32) -> i32 {
    number + 1
}

pub fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or("")
}

pub fn identity<T>(value: T) -> T {
    value
}

pub async fn later(number: i32) -> i32 {
    number
}

pub enum Warm {
    Red,
}

pub enum Colour {
    #[jvm::subtype]
    Warm(Warm),
    Grey(i32),
}

pub fn is_warm(colour: Colour) -> bool {
    matches!(colour, Colour::Warm(_))
}

pub struct Socket {
    pub port: u16,
    pub ids: Vec<Option<u32>>,
}

pub fn describe(socket: Socket, level: u8, size: usize, next: &dyn Fn(u32) -> u16) -> String {
    format!("{} {:?} {level} {size} {}", socket.port, socket.ids, next(u32::MAX))
}

pub fn last_level() -> Option<u8> {
    Some(u8::MAX)
}

pub fn fold(values: &[i64], step: fn(i64, i64) -> i64, finish: fn(i64) -> i64) -> i64 {
    finish(values.iter().copied().fold(0, step))
}

pub fn pointer_or_negation(pointer: Option<fn(i64) -> i64>) -> fn(i64) -> i64 {
    pointer.unwrap_or(|value| -value)
}

pub fn same_text(text: &'static str) -> &'static str {
    text
}
