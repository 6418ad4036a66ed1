use std::{fmt, io};

#[jvm::export]
#[derive(Debug)]
pub enum StoreError {
    Missing { key: String },
    Broken { message: String, cause: i32 },
    Refused(&'static str),
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing { key } => write!(f, "no {key}"),
            Self::Broken { message, cause } => write!(f, "{message} ({cause})"),
            Self::Refused(reason) => f.write_str(reason),
        }
    }
}

type Result<T> = std::result::Result<T, StoreError>;

#[jvm::export]
pub fn look_up(key: &str) -> Result<i32> {
    match key {
        "one" => Ok(1),
        "broken" => Err(StoreError::Broken { message: "disk".into(), cause: 5 }),
        "" => Err(StoreError::Refused("an empty key")),
        _ => Err(StoreError::Missing { key: key.into() }),
    }
}

#[jvm::export]
pub fn check_even(number: i32) -> io::Result<()> {
    if number % 2 == 0 { Ok(()) } else { Err(io::Error::other("odd")) }
}

#[jvm::export]
pub trait Store {
    fn load(&self, key: &str) -> Result<String>;
}

#[jvm::export]
pub fn load_or_explain(store: &dyn Store, key: &str) -> String {
    store.load(key).unwrap_or_else(|error| format!("{error:?}"))
}

#[jvm::export]
pub fn class_of_failure(action: &dyn Fn() -> jvm::Result<()>) -> Option<String> {
    action().err().map(|error| error.class_name())
}

#[jvm::export]
pub fn pass_failure(action: &dyn Fn() -> jvm::Result<i32>) -> jvm::Result<i32> {
    Ok(action()? + 1)
}

#[jvm::export(object, java = "public class sample.errors.Jam extends RuntimeException")]
pub struct Jam(i32);

#[jvm::export]
impl Jam {
    #[jvm::export(constructor)]
    pub fn new(tray: i32) -> Self {
        Self(tray)
    }

    pub fn tray(&self) -> i32 {
        self.0
    }
}

#[jvm::export]
pub trait Labelled {
    fn label(&self) -> &str;
}

#[jvm::export]
pub fn label_lengths(labelled: &dyn Labelled, times: i32) -> usize {
    (0..times).map(|_| labelled.label().len()).sum()
}
