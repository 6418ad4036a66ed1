//! The main section of a JAR's manifest.

use std::io::Read;
use std::path::Path;

use anyhow::Result;

use super::Archive;

pub const PATH: &str = "META-INF/MANIFEST.MF";

/// Kept as bytes, since a long line may be folded in the middle of a character.
pub struct Manifest(Vec<u8>);

impl Manifest {
    pub fn of_jar(jar: &Path) -> Result<Self> {
        Self::of_archive(&mut super::open(jar)?)
    }

    /// A JAR with no manifest has an empty one.
    pub(super) fn of_archive(archive: &mut Archive) -> Result<Self> {
        let mut bytes = Vec::new();
        let name = archive.file_names().find(|name| name.eq_ignore_ascii_case(PATH));
        if let Some(name) = name.map(str::to_owned) {
            archive.by_name(&name)?.read_to_end(&mut bytes)?;
        }
        Ok(Self(bytes))
    }

    pub fn get(&self, attribute: &str) -> Option<String> {
        let mut unfolded = Vec::new();
        for line in self.main_section() {
            match line.strip_prefix(b" ") {
                Some(continuation) => unfolded.extend(continuation),
                None => unfolded.extend(b"\n".iter().chain(line)),
            }
        }
        String::from_utf8_lossy(&unfolded).lines().find_map(|line| {
            let (name, value) = line.split_once(':')?;
            name.eq_ignore_ascii_case(attribute).then(|| value.trim().to_owned())
        })
    }

    /// The main section followed by more attributes, each short enough for one line.
    pub(super) fn to_bytes_with(&self, added: &[&str]) -> Vec<u8> {
        let added = added.iter().map(|line| line.as_bytes());
        let lines = self.main_section().chain(added).chain([&b""[..]]);
        lines.flat_map(|line| [line, b"\r\n"].concat()).collect()
    }

    fn main_section(&self) -> impl Iterator<Item = &[u8]> {
        let lines = self.0.split(|&byte| byte == b'\n');
        lines
            .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
            .take_while(|line| !line.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::Manifest;

    #[test]
    fn unfolds_lines_and_stops_at_the_first_named_section() {
        let manifest = Manifest(b"main-class: caf\xc3\r\n \xa9.Main\r\n\r\nName: x\r\n".to_vec());
        assert_eq!(manifest.get("Main-Class").unwrap(), "café.Main");
        assert_eq!(manifest.get("Name"), None);
    }
}
