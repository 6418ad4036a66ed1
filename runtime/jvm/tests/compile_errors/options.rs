#[jvm::export(transparent)]
pub struct Pair(i32, i32);

#[jvm::export]
pub struct Pool(i32);

#[jvm::export(transparent)]
pub struct Handle(Pool);

#[jvm::export]
pub fn handle(_: Handle) {}

#[jvm::export(record)]
pub struct Private(i32);

#[jvm::export(record)]
pub struct Point {
    pub x: i32,
}

#[jvm::export]
pub fn shift(_: &mut Point) {}

#[jvm::export]
impl Pool {
    #[jvm::export(getter)]
    pub fn at(&self, _: i32) -> i32 {
        self.0
    }

    #[jvm::export(setter)]
    pub fn set_all() {}
}

#[jvm::export]
pub fn wrong_type(#[jvm::default(true)] _count: i32) {}

#[jvm::export]
pub trait Source {
    fn read(&self, #[jvm::default(1)] count: i32);
}

#[jvm::export]
pub trait Fixed<const N: usize> {}

pub struct Hex;

#[jvm::export]
impl jvm::Mapping for Hex {
    type Rust = Vec<u8>;
    type Java = String;
    type Error = String;

    fn to_java(_: &Vec<u8>) -> String {
        String::new()
    }

    fn from_java(text: String) -> Result<Vec<u8>, String> {
        Err(text)
    }
}

fn main() {}
