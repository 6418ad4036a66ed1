use std::hint::black_box;

#[jvm::export]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[jvm::export]
pub fn nothing() {}

#[jvm::export]
pub fn same_text(text: String) -> String {
    black_box(text)
}

#[jvm::export]
pub fn mirrored(point: Point) -> Point {
    Point { x: point.y, y: point.x }
}

#[jvm::export]
pub fn same_points(points: Vec<Point>) -> Vec<Point> {
    black_box(points)
}

#[jvm::export]
pub fn last_byte(bytes: &[u8]) -> u8 {
    black_box(&bytes)[bytes.len() - 1]
}

#[jvm::export]
pub trait Step: Send + Sync {
    fn next(&self, value: i32) -> i32;
}

#[jvm::export]
pub fn apply(step: &dyn Step, value: i32) -> i32 {
    step.next(value)
}
