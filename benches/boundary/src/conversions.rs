use std::collections::HashMap;
use std::hint::black_box;

use crate::calls::Point;

#[jvm::export]
pub fn same_numbers(numbers: Vec<i32>) -> Vec<i32> {
    black_box(numbers)
}

#[jvm::export]
pub fn same_texts(texts: Vec<String>) -> Vec<String> {
    black_box(texts)
}

#[jvm::export]
pub fn same_points(points: Vec<Point>) -> Vec<Point> {
    black_box(points)
}

#[jvm::export]
pub fn same_counts(counts: HashMap<String, i64>) -> HashMap<String, i64> {
    black_box(counts)
}
