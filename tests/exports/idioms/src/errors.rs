use std::error::Error;
use std::num::ParseIntError;
use std::{fmt, io};

#[derive(Debug, thiserror::Error)]
#[error("the disk is full")]
pub struct Full(#[source] io::Error);

#[jvm::export]
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("empty name")]
    Empty,
    #[error("cannot read: {0}")]
    Io(#[from] io::Error),
    #[error("line {line}: {source}")]
    Syntax { line: u32, source: ParseIntError },
    #[error("cannot write: {0}")]
    Disk(#[source] Full),
    #[error(transparent)]
    Other(Box<dyn Error + Send + Sync>),
    /// Its exception hides Java's class of this name.
    #[error("{0}")]
    String(std::sync::Arc<io::Error>),
    #[error("a callback failed")]
    Callback(#[from] jvm::Error),
}

#[jvm::export]
pub fn load(name: &str) -> Result<i32, LoadError> {
    match name {
        "" => Err(LoadError::Empty),
        "missing" => Err(io::Error::new(io::ErrorKind::NotFound, "no such file"))?,
        "full" => Err(LoadError::Disk(Full(io::Error::other("no space")))),
        "shared" => Err(LoadError::String(io::Error::other("twice").into())),
        "other" => Err(LoadError::Other("odd".into())),
        _ => name.parse().map_err(|source| LoadError::Syntax { line: 3, source }),
    }
}

#[jvm::export]
pub fn load_through(read: impl Fn() -> jvm::Result<i32>) -> Result<i32, LoadError> {
    Ok(read()?)
}

#[jvm::export]
pub fn kind_of(read: impl Fn() -> Result<i32, LoadError>) -> String {
    match read() {
        Err(LoadError::Io(error)) => format!("{:?}", error.kind()),
        other => format!("{other:?}"),
    }
}

#[jvm::export]
pub fn save() -> Result<(), Full> {
    Err(Full(io::Error::other("no space")))
}

#[jvm::export]
pub fn save_boxed() -> Result<(), Box<dyn Error>> {
    Ok(save()?)
}

#[derive(Debug)]
pub struct Endless;

impl fmt::Display for Endless {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("again")
    }
}

impl Error for Endless {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&Self)
    }
}

#[jvm::export]
pub fn endless() -> Result<(), Endless> {
    Err(Endless)
}

#[jvm::export(java_enum)]
pub enum Fault {
    TooLow,
    TooHigh,
}

#[jvm::export]
pub async fn check(level: i32) -> Result<(), Fault> {
    Err(if level < 0 { Fault::TooLow } else { Fault::TooHigh })
}
