//! Which names Java allows for packages and classes.

use unicode_ident::{is_xid_continue, is_xid_start};

const KEYWORDS: &str = "_ abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile while";

/// Newer releases allow these everywhere but as the name of a type.
const NOT_TYPE_NAMES: [&str; 5] = ["permits", "record", "sealed", "var", "yield"];

/// The JVM loads classes in this package, or below it, from the JDK alone.
const RESERVED_PACKAGE: &str = "java";

pub fn default_package(crate_name: &str) -> String {
    if is_keyword(crate_name) || crate_name == RESERVED_PACKAGE {
        format!("{crate_name}_")
    } else if crate_name.starts_with(char::is_numeric) {
        format!("_{crate_name}")
    } else {
        crate_name.to_owned()
    }
}

pub fn check_package(name: &str) -> Result<(), String> {
    if name.split('.').next() == Some(RESERVED_PACKAGE) {
        return Err(format!("`{RESERVED_PACKAGE}` and the packages below it belong to the JDK"));
    }
    name.split('.').try_for_each(check_identifier)
}

pub fn check_class(name: &str) -> Result<(), String> {
    if NOT_TYPE_NAMES.contains(&name) {
        return Err(format!("Java does not allow `{name}` as the name of a class"));
    }
    check_identifier(name)
}

fn check_identifier(name: &str) -> Result<(), String> {
    let starts = |character: char| is_xid_start(character) || matches!(character, '_' | '$');
    if is_keyword(name) {
        Err(format!("`{name}` is a Java keyword"))
    } else if name.starts_with(starts) && name.chars().all(|c| starts(c) || is_xid_continue(c)) {
        Ok(())
    } else {
        Err(format!("`{name}` is not a Java identifier"))
    }
}

fn is_keyword(name: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_may_be_a_combining_mark_but_cannot_come_first() {
        assert_eq!(check_package("com.cafe\u{301}"), Ok(()));
        assert!(check_package("com.\u{301}cafe").is_err());
    }

    #[test]
    fn the_default_package_is_legal() {
        let cases =
            [("my_crate", "my_crate"), ("native", "native_"), ("java", "java_"), ("2d", "_2d")];
        for (crate_name, package) in cases {
            assert_eq!(default_package(crate_name), package);
            assert_eq!(check_package(package), Ok(()));
        }
    }
}
