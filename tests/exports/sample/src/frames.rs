//! Results that are `Send`, and keep arguments that may not be.

use std::rc::Rc;
use std::sync::Arc;

#[jvm::export]
pub fn confined_letters(text: &Rc<str>) -> impl Iterator<Item = char> {
    text.chars()
}

#[jvm::export]
pub fn shared_letters(text: &Arc<str>) -> impl Iterator<Item = char> {
    text.chars()
}

#[jvm::export]
pub struct Cached {
    pub number: i32,
    #[jvm::skip]
    pub cache: Rc<()>,
}

#[jvm::export]
pub fn number_of(all: Option<Vec<&Cached>>) -> impl Fn() -> i32 + Send + Sync {
    let number = &all.unwrap()[0].number;
    move || *number
}

#[jvm::export]
pub fn text_of_each(source: &dyn Fn() -> String, text: &str) -> impl Iterator<Item = char> {
    text.chars().take(source().len())
}

#[jvm::export]
pub struct Tally {
    pub words: Vec<String>,
}

#[jvm::export]
pub fn drained(tally: &mut Tally) -> impl Iterator<Item = String> {
    tally.words.drain(..)
}
