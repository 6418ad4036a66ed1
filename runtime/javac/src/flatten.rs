//! Moves the runtime's packages into one, where its classes need not be public.
//!
//! They can read and write any address, so a JAR must not offer them to the rest of its JVM.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use ironjar_classfile::access;
use ironjar_classfile::read::ClassFile;
use ironjar_links::runtime::{Origin, PACKAGE, RuntimeClass};

/// Class files by their names.
pub type Classes = BTreeMap<String, Vec<u8>>;

pub fn add(classes: &mut Classes, mut class: ClassFile, listed: &[&RuntimeClass]) -> Result<()> {
    let name = flattened(&class.name).unwrap_or_else(|| class.name.to_string());
    let stays_public = |it: &&RuntimeClass| it.origin == Origin::PublicSource && *it.name() == name;
    if name.starts_with(PACKAGE) && !listed.iter().any(stays_public) {
        class.access &= !access::PUBLIC;
    }
    // Coverage tools leave such a class out. The linker marks the private ones, which tests name.
    if !name.starts_with(PACKAGE) && class.access & access::PUBLIC == 0 {
        class.access |= access::SYNTHETIC;
    }
    let earlier = classes.insert(name, class.rewritten(|it| flattened(it).or(real_name(it)))?);
    ensure!(earlier.is_none(), "another package has a class with the name of {}", class.name);
    Ok(())
}

/// A stub has another name where Java 8 has the class already, or could not declare the method.
fn real_name(text: &str) -> Option<String> {
    match text.strip_prefix("newer/") {
        Some(class) => Some(format!("java/{class}")),
        None => text.starts_with("get$as").then(|| "get".to_owned()),
    }
}

/// Nothing for a text that names no class of the runtime.
fn flattened(text: &str) -> Option<String> {
    let (before, rest) = text.split_once(PACKAGE)?;
    let mentions = rest.split(PACKAGE).map(|mention| match mention.split_once('/') {
        Some((package, class)) if package.chars().all(char::is_lowercase) => class,
        _ => mention,
    });
    Some(mentions.fold(before.to_owned(), |text, mention| text + PACKAGE + mention))
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_mention_loses_its_package() {
        let text = "(Lironjar/rt/io/A;Ljava/io/B;Lironjar/rt/C;Ljava/io/D;)Lironjar/rt/net/E;";
        let flat = "(Lironjar/rt/A;Ljava/io/B;Lironjar/rt/C;Ljava/io/D;)Lironjar/rt/E;";
        assert_eq!(super::flattened(text).unwrap(), flat);
    }
}
