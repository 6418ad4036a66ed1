//! The process's well-known paths, and its id.

use super::calls::runtime_calls;
use super::calls::types::*;
use super::reply::os_string;
use crate::ffi::{OsStr, OsString};
use crate::path::{Path, PathBuf};
use crate::{env, fmt, io};

pub mod consts {
    pub const FAMILY: &str = "unix";
    pub const OS: &str = "jvm";
    pub const DLL_PREFIX: &str = "";
    pub const DLL_SUFFIX: &str = ".jar";
    pub const DLL_EXTENSION: &str = "jar";
    pub const EXE_SUFFIX: &str = ".jar";
    pub const EXE_EXTENSION: &str = "jar";
}

unsafe extern "C" {
    #[link_name = "jvm:runtime:Environment.isWindows"]
    pub safe fn is_windows() -> bool;
}

runtime_calls!("Environment" {
    "property" => pub fn property(name: Bytes) -> Data;
    "jarPath" => fn jar_path() -> Data;
    "processId" => fn process_id() -> Int;
});

runtime_calls!("Processes" {
    "parentId" => fn parent_id() -> Int;
});

const UNKNOWN_PATH: io::Error =
    io::const_error!(io::ErrorKind::NotFound, "the JVM does not know this path");

fn known_path(name: Vec<u8>) -> Option<PathBuf> {
    (!name.is_empty()).then(|| path_of(name))
}

fn path_property(name: &str) -> Option<PathBuf> {
    known_path(property(name.as_bytes()).ok()?)
}

fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from)
}

runtime_calls!("FileNames" {
    "currentFolderName" => fn current_folder() -> Data;
    "absolute" => fn absolute(name: Bytes) -> Data;
    "moveTo" => fn move_to(name: Bytes) -> Void;
});

/// A path as the runtime takes it.
pub fn name_of(path: &Path) -> io::Result<&[u8]> {
    const HAS_NUL: io::Error =
        io::const_error!(io::ErrorKind::InvalidInput, "file name contained an unexpected NUL byte");
    Some(path.as_os_str().as_encoded_bytes()).filter(|name| !name.contains(&0)).ok_or(HAS_NUL)
}

pub fn path_of(name: Vec<u8>) -> PathBuf {
    os_string(&name).into()
}

pub fn absolute_on_windows(path: &Path) -> io::Result<PathBuf> {
    let name = name_of(path)?;
    let mut absolute = path_of(absolute(name)?);
    if matches!(name.last(), Some(b'/' | b'\\')) {
        absolute.push("");
    }
    Ok(absolute)
}

pub fn getcwd() -> io::Result<PathBuf> {
    current_folder().map(path_of)
}

pub fn chdir(path: &Path) -> io::Result<()> {
    move_to(name_of(path)?)
}

pub fn current_exe() -> io::Result<PathBuf> {
    known_path(jar_path()?).ok_or(UNKNOWN_PATH)
}

pub fn temp_dir() -> PathBuf {
    let chosen = path_variable("TMPDIR").or_else(|| path_property("java.io.tmpdir"));
    chosen.unwrap_or_else(|| "/tmp".into())
}

pub fn home_dir() -> Option<PathBuf> {
    // The JVM says "?" for a user whom the system does not know.
    path_variable("HOME").or_else(|| path_property("user.home").filter(|home| home != "?"))
}

pub fn getpid() -> u32 {
    process_id().expect("the JVM does not know its process") as u32
}

pub fn getppid() -> u32 {
    parent_id().expect("the JVM does not know its parent") as u32
}

fn list_separator() -> u8 {
    if is_windows() { b';' } else { b':' }
}

fn refused_in_lists() -> u8 {
    if is_windows() { b'"' } else { b':' }
}

pub struct SplitPaths<'a> {
    rest: Option<&'a [u8]>,
    separator: u8,
}

pub fn split_paths(list: &OsStr) -> SplitPaths<'_> {
    SplitPaths { rest: Some(list.as_encoded_bytes()), separator: list_separator() }
}

impl Iterator for SplitPaths<'_> {
    type Item = PathBuf;

    fn next(&mut self) -> Option<PathBuf> {
        // On Windows, quotes keep a separator in a path.
        let (separator, mut is_quoted) = (self.separator, false);
        let is_quote = |byte: u8| separator == b';' && byte == b'"';
        let mut parts = self.rest?.splitn(2, |&byte| {
            is_quoted ^= is_quote(byte);
            byte == separator && !is_quoted
        });
        let path = Vec::from_iter(parts.next()?.iter().copied().filter(|&it| !is_quote(it)));
        self.rest = parts.next();
        Some(os_string(&path).into())
    }
}

#[derive(Debug)]
pub struct JoinPathsError;

pub fn join_paths<I, T>(paths: I) -> Result<OsString, JoinPathsError>
where
    I: Iterator<Item = T>,
    T: AsRef<OsStr>,
{
    let separator = list_separator();
    let mut list = Vec::new();
    for path in paths {
        let path = path.as_ref().as_encoded_bytes();
        if path.contains(&refused_in_lists()) {
            return Err(JoinPathsError);
        }
        let quote = path.contains(&separator).then_some(b'"');
        list.extend(quote.iter().chain(path).chain(&quote));
        list.push(separator);
    }
    list.pop();
    Ok(os_string(&list))
}

impl fmt::Display for JoinPathsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "path segment contains separator `{}`", char::from(refused_in_lists()))
    }
}

impl crate::error::Error for JoinPathsError {}
