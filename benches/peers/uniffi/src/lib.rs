use std::hint::black_box;

uniffi::setup_scaffolding!();

#[derive(uniffi::Record)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[uniffi::export]
pub fn nothing() {}

#[uniffi::export]
pub fn same_text(text: String) -> String {
    black_box(text)
}

#[uniffi::export]
pub fn mirrored(point: Point) -> Point {
    Point { x: point.y, y: point.x }
}

#[uniffi::export]
pub fn same_points(points: Vec<Point>) -> Vec<Point> {
    black_box(points)
}

#[uniffi::export]
pub fn last_byte(bytes: Vec<u8>) -> u8 {
    black_box(&bytes)[bytes.len() - 1]
}

#[uniffi::export(callback_interface)]
pub trait Step: Send + Sync {
    fn next(&self, value: i32) -> i32;
}

#[uniffi::export]
pub fn apply(step: Box<dyn Step>, value: i32) -> i32 {
    step.next(value)
}
