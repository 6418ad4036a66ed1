use std::fs::File;

pub struct Hidden;

pub trait Private {}

#[jvm::export]
pub fn takes(_fine: i32, _file: File) {}

#[jvm::export]
pub fn borrows(_files: &[Option<File>]) {}

#[jvm::export]
pub fn gives() -> Result<Vec<Hidden>, String> {
    Ok(Vec::new())
}

#[jvm::export]
pub fn points(_at: *const u8) {}

#[jvm::export]
pub fn takes_result(_outcome: Result<i32, String>) {}

#[jvm::export]
pub fn fails_silently() -> Result<i32, Hidden> {
    Err(Hidden)
}

#[jvm::export]
pub fn takes_dyn(_it: &dyn Private) {}

#[jvm::export]
pub fn takes_impl(_it: impl Private) {}

#[jvm::export]
pub fn calls_with_hidden(_action: impl Fn(Hidden)) {}

#[jvm::export]
pub fn calls_with_a_mix(_action: &dyn Fn(i32, i32, &mut [u8])) {}

#[jvm::export]
pub fn calls_and_fails(_action: &dyn Fn() -> Result<(), Hidden>) {}

#[jvm::export]
pub fn iterates() -> impl Iterator<Item = Hidden> {
    std::iter::empty()
}

#[jvm::export]
pub const NOTHING: Hidden = Hidden;

#[jvm::export]
pub struct Holding {
    pub file: File,
}

#[jvm::export]
pub enum Carrying {
    One(Hidden),
}

#[jvm::export]
impl Hidden {
    pub fn first(&self) {}

    pub fn second() {}
}

#[jvm::export]
pub trait Reader {
    fn read(&self, file: &File);
}

#[jvm::export]
pub trait Extending: Private {}

#[jvm::export]
impl Private for Carrying {}

fn main() {}
