//! The package of a JAR's runtime and compiled Rust.
//!
//! It is named after its content. So no class of one build can meet a class or the statics of
//! another, whether that is a second crate on the class path or a file replaced under a running JVM.

use ironjar_api::naming::PRIVATE_PACKAGE;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

const PREFIX: char = 'r';
const DIGITS: usize = 12;

/// With slashes, and a final one. `package` is the JAR's dotted one.
pub fn name(package: &str, content: &[&[u8]]) -> String {
    let digests: Vec<_> = content.par_iter().map(Sha256::digest).collect();
    let digest = format!("{:x}", Sha256::digest(digests.concat()));
    format!("{}{PREFIX}{}/", parent(package), &digest[..DIGITS])
}

/// It holds only a program's launcher.
pub fn parent(package: &str) -> String {
    format!("{}/{PRIVATE_PACKAGE}/", package.replace('.', "/"))
}

/// Whether a package, with slashes, is a private one or the parent of one.
pub fn is_private_package(package: &str) -> bool {
    let is_digest = |name: &&str| {
        let digits = name.strip_prefix(PREFIX).unwrap_or_default();
        digits.len() == DIGITS && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    package.rsplit('/').find(|name| !is_digest(name)) == Some(PRIVATE_PACKAGE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_packages_are_private() {
        assert!(is_private_package(name("com.acme", &[b"code"]).trim_end_matches('/')));
        assert!(is_private_package("com/acme/ironjar"));
        assert!(!is_private_package("org/ironjar/rates") && !is_private_package("com/acme"));
    }
}
