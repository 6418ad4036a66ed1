//! Patterns over dotted class names.

use anyhow::{Context, Result, ensure};
use regex::Regex;

const JDK_PACKAGES: [&str; 9] = [
    "com.sun.",
    "java.",
    "javax.",
    "jdk.",
    "netscape.",
    "org.ietf.",
    "org.w3c.",
    "org.xml.",
    "sun.",
];

/// `*` stays in a package and `**` goes below it. A class's nested classes match with it.
pub struct Glob {
    pub text: String,
    regex: Regex,
}

impl Glob {
    pub fn new(text: &str) -> Result<Self> {
        ensure!(
            !text.is_empty() && !text.contains('/'),
            "`{text}` is not a pattern over dotted names, such as `com.acme.*`"
        );
        // A dot separates packages, or a class from its nested one.
        let regex = regex::escape(text)
            .replace(r"\*\*\.", "(.*[/$])?")
            .replace(r"\*\*", ".*")
            .replace(r"\*", "[^/]*")
            .replace(r"\.", "[/$]");
        let regex = Regex::new(&format!(r"^{regex}(\$.*)?$")).ok();
        Ok(Self { text: text.to_owned(), regex: regex.context("a pattern is too long")? })
    }

    pub fn all(texts: &[String]) -> Result<Vec<Self>> {
        texts.iter().map(|text| Self::new(text)).collect()
    }

    /// Whether it is about the JDK's classes, and does not just happen to match some.
    pub fn is_in_jdk(&self) -> bool {
        JDK_PACKAGES.iter().any(|package| self.text.starts_with(package))
    }

    /// `class` has slashes.
    pub fn matches(&self, class: &str) -> bool {
        self.regex.is_match(class)
    }
}

pub fn any_matches(globs: &[Glob], class: &str) -> bool {
    globs.iter().any(|glob| glob.matches(class))
}

#[cfg(test)]
mod tests {
    use super::Glob;

    #[test]
    fn one_star_stays_in_a_package() {
        let classes = ["a/W", "a/W$B", "a/Wx", "a/b/W", "ab/W", "W"];
        for (pattern, expected) in [
            ("a.*", "a/W a/W$B a/Wx"),
            ("a.**", "a/W a/W$B a/Wx a/b/W"),
            ("a.W", "a/W a/W$B"),
            ("a.W.B", "a/W$B"),
            ("a.W$B", "a/W$B"),
            ("a.**.W", "a/W a/W$B a/b/W"),
            ("**x", "a/Wx"),
            ("*", "W"),
            ("a.(W", ""),
        ] {
            let glob = Glob::new(pattern).unwrap();
            let matched: Vec<_> = classes.into_iter().filter(|class| glob.matches(class)).collect();
            assert_eq!(matched.join(" "), expected, "{pattern}");
        }
    }
}
