//! The tokens of Java's declarations.

use std::sync::LazyLock;

use regex::bytes::Regex;

/// A comment, a literal, a word, or else one character. One that is not closed ends with the file.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"//[^\r\n]*",
        r"/\*.*?(\*/|$)",
        r#""""(\\.|[^\\])*?("""|$)"#,
        r#""(\\.|[^"\\\n])*"?"#,
        r"'(\\.|[^'\\\n])*'?",
        r"[0-9A-Za-z_$\x80-\xFF]+",
        r"[!-~]",
    ];
    Regex::new(&format!("(?s-u){}", patterns.join("|"))).expect("the patterns are valid")
});

/// Without the comments, but for Javadoc.
pub fn of(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim_start_matches('\u{feff}');
    let tokens = TOKEN.find_iter(text.as_bytes()).filter_map(|token| text.get(token.range()));
    tokens.filter(|token| is_javadoc(token) || !token.starts_with("//") && !token.starts_with("/*"))
}

pub fn is_javadoc(token: &str) -> bool {
    token.starts_with("/**") && token != "/**/"
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '$'))
}
