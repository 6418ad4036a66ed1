//! Cuts a file of bindings down to what the words in a package's sources ask for.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io, path};

use ironjar_schema::bindings::{CLASS, HEADER, PART};
use proc_macro::{Span, TokenStream};
use quote::quote;
use syn::LitStr;

/// `file` is relative to the file that names it.
pub fn expand(file: &LitStr) -> Result<TokenStream, Box<dyn Error>> {
    // An editor gets it all, for completion.
    if !env::args_os().any(|argument| argument == "--crate-name") {
        return Ok(quote!(::core::include!(#file);).into());
    }
    let own = Span::call_site().local_file().unwrap_or_default();
    let bindings = path::absolute(own.with_file_name("").join(file.value()))?;
    let (mut sources, mut tracking) = (String::new(), String::new());
    for path in source_files()?.iter().filter(|path| **path != bindings) {
        let bytes = fs::read(path)?;
        if !bytes.starts_with(HEADER.as_bytes()) {
            sources.extend([&*String::from_utf8_lossy(&bytes), "\n"]);
            // A library must be compiled again when its tests or programs use more.
            writeln!(
                tracking,
                "const _: &[u8] = ::core::include_bytes!({:?});",
                path.to_string_lossy()
            )?;
        }
    }
    let words = sources.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
    Ok((used(&fs::read_to_string(bindings)?, words) + &tracking).parse()?)
}

/// Those in the package's folder, and beside the crate's root.
fn source_files() -> io::Result<BTreeSet<PathBuf>> {
    let is_rust = |path: &Path| path.extension().is_some_and(|it| it == "rs");
    let roots = env::args_os().map(PathBuf::from).filter(|it| is_rust(it) && it.is_file());
    let folders = roots.map(|root| Ok(path::absolute(root)?.with_file_name("")));
    let mut pending = folders.collect::<io::Result<Vec<PathBuf>>>()?;
    pending.extend(env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from));
    let mut files = BTreeSet::new();
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder)? {
            let (entry, path) = entry.map(|entry| (entry.file_type(), entry.path()))?;
            let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes()[0] == b'.');
            // Cargo puts that file in its own folders.
            if is_hidden || path.join("CACHEDIR.TAG").exists() {
                continue;
            } else if entry?.is_dir() {
                pending.push(path);
            } else if is_rust(&path) && path.is_file() {
                files.insert(path);
            }
        }
    }
    Ok(files)
}

struct Part<'a> {
    wanted_by: &'a str,
    wants: &'a str,
    text: &'a str,
    is_kept: bool,
}

impl<'a> Part<'a> {
    /// Gives whether it is kept from now on, and was not before.
    fn join(&mut self, words: &mut HashSet<&'a str>) -> bool {
        let mut wanted_by = self.wanted_by.split_ascii_whitespace().peekable();
        let joins = !self.is_kept
            && (wanted_by.peek().is_none() || wanted_by.any(|word| words.contains(word)));
        if joins {
            self.is_kept = true;
            words.extend(self.wants.split_ascii_whitespace());
        }
        joins
    }
}

fn used<'a>(bindings: &'a str, mut words: HashSet<&'a str>) -> String {
    let mut classes: Vec<_> =
        parts(bindings, CLASS).into_iter().map(|it| (it, Vec::new())).collect();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (class, members) in &mut classes {
            if class.join(&mut words) {
                (*members, has_grown) = (parts(class.text, PART), true);
            }
            members
                .iter_mut()
                .for_each(|member: &mut Part<'a>| has_grown |= member.join(&mut words));
        }
    }
    let members = classes.iter().flat_map(|(_, members)| members);
    members.filter(|member| member.is_kept).map(|member| member.text).collect()
}

/// What comes before the first mark is a part too.
fn parts(text: &str, sign: char) -> Vec<Part<'_>> {
    let signs = text.match_indices(sign).map(|(index, _)| index);
    let marks = signs.filter(|&index| text[..index].ends_with("\n//")).map(|index| index - 2);
    let starts: Vec<usize> = [0].into_iter().chain(marks).chain([text.len()]).collect();
    let part = |(index, ends): (usize, &[usize])| {
        let part = &text[ends[0]..ends[1]];
        let mark_len = if index == 0 { 0 } else { part.find('\n').unwrap_or(part.len()) };
        let (mark, text) = part.split_at(mark_len);
        let (wanted_by, wants) =
            mark.trim_start_matches(['/', sign]).split_once('>').unwrap_or_default();
        Part { wanted_by, wants, text, is_kept: false }
    };
    starts.windows(2).enumerate().map(part).collect()
}
