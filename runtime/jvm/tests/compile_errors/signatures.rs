#[jvm::export]
pub unsafe fn unchecked() {}

#[jvm::export]
pub fn keeps(_bytes: &'static [u8]) {}

#[jvm::export]
pub fn any<T: Clone>(_value: T) {}

#[jvm::export]
pub fn reads(_input: impl std::io::Read) {}

#[jvm::export]
pub fn sized<const N: usize>() {}

#[jvm::export]
pub fn shown() -> impl PartialOrd {
    1
}

#[jvm::export]
pub fn deep() -> Vec<impl Fn()> {
    vec![|| ()]
}

#[jvm::export]
pub fn iterates_borrowed<'a>(_words: impl Iterator<Item = &'a str>) {}

#[jvm::export]
pub fn keeps_words(_words: &mut dyn Iterator<Item = &str>) {}

#[jvm::export]
pub fn gives_borrowed<'a>(_supplier: impl Fn() -> &'a str) {}

#[jvm::export]
pub trait Generic<'a> {}

#[jvm::export]
pub unsafe trait Trusted {}

#[jvm::export]
pub trait Copied: Clone {}

#[jvm::export]
pub trait Members {
    type Item<T>;
    const SIZE: i32;

    #[jvm::skip]
    fn skipped(&self);
    fn generic<T>(&self, value: T);
    fn opaque(&self, action: impl Fn());
    fn merge(&self, other: &Self);
    fn create() -> i32;
    fn consume(self);
    fn bytes(&self) -> &[u8];
}

fn main() {}
