//! Turning any name from a class file into a Rust identifier.

use std::fmt::Write;

use heck::{ToShoutySnakeCase, ToSnakeCase};
use proc_macro2::{Ident, Span};

/// Of every edition, but for those in `NEVER_RAW`.
const KEYWORDS: [&str; 48] = [
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

const NEVER_RAW: [&str; 5] = ["_", "Self", "crate", "self", "super"];

/// A class of such a name would hide the type from its whole package.
const PRIMITIVE_TYPES: [&str; 13] =
    ["bool", "char", "f32", "f64", "i16", "i32", "i64", "i8", "str", "u16", "u64", "u8", "usize"];

/// Keeps ASCII and Latin-1 letters. rustc warns of many others, and only a crate's root can silence
/// that, so they are spelled as code points.
pub fn letters(name: &str) -> String {
    let mut kept = String::with_capacity(name.len());
    for character in name.chars() {
        match character {
            '0'..='9' if kept.is_empty() => kept.extend(['_', character]),
            '0'..='9' | 'A'..='Z' | 'a'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ÿ' => {
                kept.push(character);
            }
            ' '..='~' => kept.push('_'),
            _ => _ = write!(kept, "u{:04x}", u32::from(character)),
        }
    }
    // Generated code keeps such names for itself.
    if kept.starts_with("__") || kept.is_empty() { format!("x{kept}") } else { kept }
}

pub fn snake(name: &str) -> String {
    recased(name, str::to_snake_case)
}

pub fn shouting(name: &str) -> String {
    if name.chars().any(char::is_lowercase) {
        recased(name, str::to_shouty_snake_case)
    } else {
        letters(name)
    }
}

fn recased(name: &str, recase: fn(&str) -> String) -> String {
    let name = letters(name);
    let words = recase(&name);
    if words.is_empty() { name } else { letters(&words) }
}

/// The spelling of `name`, which has only `letters`, that is no keyword.
pub fn escaped(name: String) -> String {
    if KEYWORDS.binary_search(&name.as_str()).is_ok() {
        format!("r#{name}")
    } else if NEVER_RAW.contains(&name.as_str()) {
        name + "_"
    } else {
        name
    }
}

pub fn type_name(name: &str) -> String {
    let name = letters(name);
    if PRIMITIVE_TYPES.contains(&name.as_str()) { name + "_" } else { escaped(name) }
}

/// `name`, or the first of `name2`, `name3` and so on that is free.
pub fn numbered(name: String, is_taken: impl Fn(&str) -> bool) -> String {
    if !is_taken(&name) {
        return name;
    }
    let stem = name.trim_start_matches("r#");
    (2..).map(|n| format!("{stem}{n}")).find(|name| !is_taken(name)).expect("numbers never end")
}

/// `name` is `escaped`.
pub fn ident(name: &str) -> Ident {
    match name.strip_prefix("r#") {
        Some(raw) => Ident::new_raw(raw, Span::call_site()),
        None => Ident::new(name, Span::call_site()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_are_sorted() {
        assert!(KEYWORDS.is_sorted());
    }

    #[test]
    fn any_name_becomes_an_identifier() {
        let odd =
            ["", "_", "$", "$$", "1st", "a b", "Self", "ÿ", "ß", "名前", "\u{202e}", "\"){", "_1"];
        for name in odd.into_iter().chain(KEYWORDS).chain(NEVER_RAW) {
            for spelled in [escaped(snake(name)), escaped(shouting(name)), type_name(name)] {
                assert!(syn::parse_str::<Ident>(&spelled).is_ok(), "{name:?} gave {spelled:?}");
            }
        }
    }
}
