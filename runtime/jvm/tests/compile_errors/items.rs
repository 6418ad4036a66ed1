#[jvm::export(rename = "other")]
pub fn unknown_option() {}

#[jvm::export(name = other)]
pub fn unquoted_name() {}

#[jvm::export(map(std::net::IpAddr))]
pub fn mapping_left_out() {}

#[jvm::export(object)]
pub fn misplaced_option() {}

#[jvm::export(java_enum)]
pub struct NoEnum;

#[jvm::export]
pub static COUNT: i32 = 0;

#[jvm::export]
pub union Bits {
    pub whole: u32,
    pub float: f32,
}

#[jvm::subtype]
pub struct NoVariant;

#[jvm::export]
pub enum Borrowing<'a> {
    Text(&'a str),
}

#[jvm::export]
pub struct Pointing {
    pub bytes: &'static [u8],
}

#[jvm::export]
pub enum Skipping {
    #[jvm::skip]
    Hidden,
}

#[jvm::export]
pub enum TwoPayloads {
    #[jvm::subtype]
    Both(i32, i32),
}

#[jvm::export(java_enum)]
pub enum Loaded {
    Heavy(i32),
}

pub struct Stack<T>(Vec<T>);

#[jvm::export]
pub type Open<T> = Stack<T>;

#[jvm::export]
pub type Plain = i32;

#[jvm::export]
pub struct Meters(pub f64);

#[jvm::export]
impl From<f64> for Meters {
    fn from(value: f64) -> Self {
        Self(value)
    }
}

#[jvm::export]
pub trait Marked {}

#[jvm::export]
impl<T> Marked for Stack<T> {}

impl Meters {
    #[jvm::export]
    pub fn alone(&self) {}
}

#[jvm::export]
pub mod whole {
    pub static INSIDE: i32 = 0;
}

// Any file will do.
#[jvm::export]
#[path = "../compile_errors.rs"]
pub mod elsewhere;

fn main() {}
