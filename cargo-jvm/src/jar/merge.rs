//! Merging a linked JAR and its class path into one JAR.
//!
//! The first entry of a name wins, as on a class path, except for files that libraries read
//! from every JAR. Those are joined, or refused where that takes knowing their format.
//! The result depends on the inputs' contents alone, not on their dates.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ironjar_linker::Entries;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::manifest::{self, Manifest};
use crate::files;

pub(super) const SERVICES: &str = "META-INF/services/";
const JOINED: [&str; 7] = [
    "reference.conf",
    "META-INF/io.netty.versions.properties",
    "META-INF/spring.handlers",
    "META-INF/spring.schemas",
    "META-INF/spring.components",
    "META-INF/spring-autoconfigure-metadata.properties",
    "META-INF/cxf/bus-extensions.txt",
];
const UNJOINABLE: [&str; 4] = [
    "META-INF/spring.factories",
    "META-INF/spring/aot.factories",
    "META-INF/groovy/org.codehaus.groovy.runtime.ExtensionModule",
    "META-INF/org/apache/logging/log4j/core/config/plugins/Log4j2Plugins.dat",
];
const VERSIONS: &str = "META-INF/versions/";

pub fn merge(linked: &Path, more: Entries, class_path: &[PathBuf], output: &Path) -> Result<()> {
    if class_path.is_empty() && more.is_empty() {
        return files::copy(linked, output);
    }
    let manifest = Manifest::of_jar(linked)?;
    let mut needs_versions = false;
    for jar in class_path.iter().filter(|entry| !entry.is_dir()) {
        needs_versions |= is_multi_release(&Manifest::of_jar(jar)?);
    }
    let added = (needs_versions && !is_multi_release(&manifest)).then_some("Multi-Release: true");

    files::replace_file(output, |file| {
        let zip = ZipWriter::new(BufWriter::new(file));
        let mut merger = Merger { zip, written: HashSet::new(), lists: BTreeMap::new() };
        merger.write(manifest::PATH, &manifest.to_bytes_with(added.as_slice())[..])?;
        more.into_iter().try_for_each(|(name, bytes)| merger.add(name, &bytes[..]))?;
        for input in [linked].into_iter().chain(class_path.iter().map(PathBuf::as_path)) {
            let added =
                if input.is_dir() { merger.add_folder(input) } else { merger.add_jar(input) };
            added.with_context(|| format!("cannot merge {}", input.display()))?;
        }
        merger.finish()
    })
}

struct Merger<'a> {
    zip: ZipWriter<BufWriter<&'a mut File>>,
    written: HashSet<String>,
    lists: BTreeMap<String, Vec<u8>>,
}

impl Merger<'_> {
    fn add_jar(&mut self, path: &Path) -> Result<()> {
        let mut archive = super::open(path)?;
        let is_multi_release = is_multi_release(&Manifest::of_archive(&mut archive)?);
        for index in 0..archive.len() {
            let entry = archive.by_index(index)?;
            // Java reads names as UTF-8, whatever the entry's flags say.
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            if is_multi_release || !name.starts_with(VERSIONS) {
                self.add(name, entry)?;
            }
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        for entry in WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name() {
            let path = entry?.into_path();
            let name = path.strip_prefix(folder)?.to_str();
            let name = name.with_context(|| format!("{} is not named in UTF-8", path.display()))?;
            let name = name.replace(std::path::MAIN_SEPARATOR, "/");
            if path.is_dir() {
                self.add(name + "/", io::empty())?;
            } else if !name.starts_with(VERSIONS) {
                self.add(name, File::open(path)?)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, name: String, mut contents: impl Read) -> Result<()> {
        ensure!(
            !(UNJOINABLE.contains(&&*name) && self.written.contains(&name)),
            "an earlier JAR has {name} too, and one JAR can hold only one\n\
             help: use --thin, and keep the JARs apart or shade them"
        );
        if is_list(&name) {
            let providers = self.lists.entry(name).or_default();
            contents.read_to_end(providers)?;
            if !providers.ends_with(b"\n") {
                providers.push(b'\n');
            }
        } else if !describes_its_jar(&name) && self.written.insert(name.clone()) {
            self.write(&name, contents)?;
        }
        Ok(())
    }

    fn write(&mut self, name: &str, mut contents: impl Read) -> Result<()> {
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        if name.ends_with('/') {
            self.zip.add_directory(name, options)?;
        } else {
            self.zip.start_file(name, options)?;
            io::copy(&mut contents, &mut self.zip)?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<()> {
        for (name, providers) in std::mem::take(&mut self.lists) {
            self.write(&name, &providers[..])?;
        }
        Ok(self.zip.finish()?.flush()?)
    }
}

fn is_list(name: &str) -> bool {
    name.starts_with(SERVICES) && !name.ends_with('/')
        || name.starts_with("META-INF/spring/") && name.ends_with(".imports")
        || JOINED.contains(&name)
}

fn is_multi_release(manifest: &Manifest) -> bool {
    manifest.get("Multi-Release").is_some_and(|value| value.eq_ignore_ascii_case("true"))
}

/// Manifests, indexes, signatures and module descriptors would be false of the merged JAR.
fn describes_its_jar(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    match name.rsplit_once('/').unwrap_or(("", &name)) {
        (_, "MODULE-INFO.CLASS") | ("META-INF", "MANIFEST.MF" | "INDEX.LIST") => true,
        ("META-INF", file) => {
            file.starts_with("SIG-")
                || [".SF", ".RSA", ".DSA", ".EC"].iter().any(|end| file.ends_with(end))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn jar(path: PathBuf, entries: &[(&str, &str)]) -> PathBuf {
        let mut zip = ZipWriter::new(File::create(&path).unwrap());
        for (name, text) in entries {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        path
    }

    fn files_in(path: &Path) -> Vec<(String, String)> {
        let mut archive = crate::jar::open(path).unwrap();
        let entries = (0..archive.len()).map(|index| {
            let entry = archive.by_index(index).unwrap();
            (entry.name().to_owned(), io::read_to_string(entry).unwrap())
        });
        entries.filter(|(name, _)| !name.ends_with('/')).collect()
    }

    #[test]
    fn merges_as_a_class_path_would_read() {
        let temporary = tempfile::tempdir().unwrap();
        let at = |name: &str| temporary.path().join(name);
        let linked =
            jar(at("app.jar"), &[(manifest::PATH, "Main-Class: A\r\n\r\n"), ("A", "ours")]);
        let signed = [
            (manifest::PATH, "Multi-Release: true\n\nName: A\nSHA-256-Digest: x\n"),
            ("META-INF/KEY.SF", ""),
            ("META-INF/key.rsa", ""),
            ("META-INF/services/S", "first"),
            ("META-INF/versions/9/module-info.class", ""),
            ("META-INF/versions/9/B", "nine"),
            ("A", "theirs"),
        ];
        let plain = jar(at("plain.jar"), &[("META-INF/versions/9/C", "never loaded")]);
        // An executable JAR starts with a launch script.
        fs::write(&plain, [b"#!/bin/sh\n".to_vec(), fs::read(&plain).unwrap()].concat()).unwrap();
        files::replace(&at("classes/META-INF/services/S"), b"second\r\n").unwrap();
        files::replace(&at("classes/café.txt"), b"text").unwrap();

        merge(
            &linked,
            Entries::new(),
            &[jar(at("signed.jar"), &signed), plain, at("classes")],
            &at("out.jar"),
        )
        .unwrap();
        let expected = [
            (manifest::PATH, "Main-Class: A\r\nMulti-Release: true\r\n\r\n"),
            ("A", "ours"),
            ("META-INF/versions/9/B", "nine"),
            ("café.txt", "text"),
            ("META-INF/services/S", "first\nsecond\r\n"),
        ];
        assert_eq!(
            files_in(&at("out.jar")),
            expected.map(|(name, text)| (name.into(), text.into()))
        );
    }

    #[test]
    fn files_that_are_read_from_every_jar_are_joined_or_refused() {
        let temporary = tempfile::tempdir().unwrap();
        let at = |name: &str| temporary.path().join(name);
        let with = |file| {
            let jars = ["a", "b"].map(|name| jar(at(name), &[(file, name)]));
            merge(&jar(at("app.jar"), &[]), Entries::new(), &jars, &at("out.jar"))
        };
        with("reference.conf").unwrap();
        assert_eq!(files_in(&at("out.jar"))[1], ("reference.conf".into(), "a\nb\n".into()));
        let error = with("META-INF/spring.factories").unwrap_err();
        assert!(format!("{error:#}").contains("spring.factories too"), "{error:#}");
    }

    #[test]
    fn a_broken_input_is_named_and_leaves_the_old_output() {
        let temporary = tempfile::tempdir().unwrap();
        let at = |name: &str| temporary.path().join(name);
        fs::write(at("broken.jar"), "<html>").unwrap();
        fs::write(at("out.jar"), "old").unwrap();
        let error =
            merge(&jar(at("app.jar"), &[]), Entries::new(), &[at("broken.jar")], &at("out.jar"))
                .unwrap_err();
        assert!(error.to_string().contains("broken.jar as a JAR"), "{error:#}");
        assert_eq!(fs::read(at("out.jar")).unwrap(), b"old");
    }
}
