//! A second crate of the API, with a package of its own and an older edition.

#![forbid(unsafe_code)]

#[jvm::export]
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

#[jvm::export]
impl Size {
    pub fn area(&self) -> f64 {
        self.width * self.height
    }
}

#[jvm::export]
pub trait Measured {
    fn size(&self) -> Size;
}

#[jvm::export]
pub fn words(text: &str) -> impl Iterator<Item = &str> + '_ {
    text.split(' ')
}
