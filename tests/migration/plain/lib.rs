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
