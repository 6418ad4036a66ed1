//! Maven coordinates, resolved by `mvn` with the user's own settings.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Write as _};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::{env, fmt, fs};

use anyhow::{Context, Error, Result, bail, ensure};
use tempfile::NamedTempFile;

use crate::ironjar_home;

const MVN: &str = if cfg!(windows) { "mvn.cmd" } else { "mvn" };
const GOAL: &str = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";
const ANSWER: &str = "class-path.txt";

/// `GROUP:ARTIFACT[:TYPE[:CLASSIFIER]]:VERSION`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Coordinates {
    group: String,
    artifact: String,
    kind: String,
    classifier: String,
    version: String,
}

impl FromStr for Coordinates {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts: Vec<&str> = text.split(':').collect();
        // None of these means anything to XML, or to Maven's `${..}`.
        let is_plain = |it: char| it.is_alphanumeric() || "._-+~[](),".contains(it);
        let is_legal = parts.iter().all(|part| !part.is_empty() && part.chars().all(is_plain));
        let fields = match parts[..] {
            [group, artifact, version] if is_legal => [group, artifact, "jar", "", version],
            [group, artifact, kind, version] if is_legal => [group, artifact, kind, "", version],
            [a, b, c, d, e] if is_legal => [a, b, c, d, e],
            _ => bail!(
                "`{text}` is not of the form GROUP:ARTIFACT:VERSION, or \
                 GROUP:ARTIFACT:TYPE[:CLASSIFIER]:VERSION"
            ),
        };
        let [group, artifact, kind, classifier, version] = fields.map(str::to_owned);
        Ok(Self { group, artifact, kind, classifier, version })
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.kind == "jar" && self.classifier.is_empty() { "" } else { &self.kind };
        let parts = [&self.group, &self.artifact, kind, &self.classifier, &self.version];
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        f.write_str(&parts.join(":"))
    }
}

impl Coordinates {
    /// The coordinates of its sources JAR.
    pub fn sources(&self) -> Self {
        Self { kind: "jar".into(), classifier: "sources".into(), ..self.clone() }
    }

    /// Its element in a POM.
    pub fn as_dependency(&self) -> String {
        let Self { group, artifact, kind, classifier, version } = self;
        format!(
            "<dependency><groupId>{group}</groupId><artifactId>{artifact}</artifactId>\
             <version>{version}</version><type>{kind}</type>\
             <classifier>{classifier}</classifier></dependency>"
        )
    }

    /// Its own file, in the class path that [`resolve`] gave.
    pub fn file_in<'a>(&self, class_path: &'a [PathBuf]) -> Result<&'a Path> {
        let folder = Path::new(&self.group.replace('.', "/")).join(&self.artifact);
        let is_own = |file: &Path| {
            let (stem, version) = (file.file_stem()?.to_str()?, file.parent()?);
            let plain = format!("{}-{}", self.artifact, version.file_name()?.to_str()?);
            let classifier = stem.strip_prefix(&plain)?.trim_start_matches('-');
            Some(version.parent()?.ends_with(&folder) && classifier == self.classifier)
        };
        let own = class_path.iter().find(|file| is_own(file) == Some(true));
        own.map(PathBuf::as_path).with_context(|| {
            format!("Maven has no JAR for {self}\nhelp: if it has moved, give its new coordinates")
        })
    }

    fn is_one_release(&self) -> bool {
        let version = self.version.as_str();
        !(version.ends_with("SNAPSHOT")
            || version.contains(',')
            || ["LATEST", "RELEASE"].contains(&version))
    }

    fn identity(&self) -> [&String; 4] {
        [&self.group, &self.artifact, &self.kind, &self.classifier]
    }
}

/// The files that these artifacts need at run time, with their own, in Maven's order.
///
/// Of two versions of one artifact, the first wins. `announce` is called if Maven has to run.
pub fn resolve(wanted: &[Coordinates], announce: impl FnOnce()) -> Result<Vec<PathBuf>> {
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let pom = pom(wanted);
    let folder = ironjar_home()?.join("maven");
    let mut hasher = DefaultHasher::new();
    pom.hash(&mut hasher);
    let cache = folder.join(format!("{:016x}.txt", hasher.finish()));
    if let Ok(known) = fs::read_to_string(&cache).map(|text| files(&text))
        && known.iter().all(|file| file.is_file())
    {
        return Ok(known);
    }

    announce();
    let answer = ask_maven(&pom).with_context(|| {
        let names: Vec<String> = wanted.iter().map(Coordinates::to_string).collect();
        format!("cannot resolve {}", names.join(", "))
    })?;
    if wanted.iter().all(Coordinates::is_one_release) {
        let remember = || -> Result<()> {
            fs::create_dir_all(&folder)?;
            let mut file = NamedTempFile::new_in(&folder)?;
            file.write_all(answer.as_bytes())?;
            Ok(file.persist(&cache).map(drop)?)
        };
        remember().with_context(|| format!("cannot write {}", cache.display()))?;
    }
    Ok(files(&answer))
}

fn files(class_path: &str) -> Vec<PathBuf> {
    // A dependency of type `pom` only brings in others.
    let holds_classes = |file: &PathBuf| file.extension().is_some_and(|it| it != "pom");
    env::split_paths(class_path.trim()).filter(holds_classes).collect()
}

fn pom(wanted: &[Coordinates]) -> String {
    let mut dependencies = String::new();
    for (index, coordinates) in wanted.iter().enumerate() {
        if wanted[..index].iter().all(|earlier| earlier.identity() != coordinates.identity()) {
            dependencies += &coordinates.as_dependency();
        }
    }
    format!(
        "<project><modelVersion>4.0.0</modelVersion><groupId>ironjar</groupId>\
         <artifactId>class-path</artifactId><version>0</version><packaging>pom</packaging>\
         <dependencies>{dependencies}</dependencies></project>"
    )
}

fn ask_maven(pom: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("pom.xml"), pom)?;
    let mut mvn = Command::new(MVN);
    mvn.args(["--batch-mode", "--quiet", GOAL, "-DincludeScope=runtime", "-DoutputEncoding=UTF-8"]);
    mvn.arg(format!("-Dmdep.outputFile={ANSWER}")).current_dir(&folder).stdin(Stdio::null());
    let output = match mvn.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(
            "there is no `mvn` on the PATH\nhelp: install Maven, or download the JARs and name them"
        ),
        output => output.context("cannot run mvn")?,
    };
    ensure!(
        output.status.success(),
        "mvn failed:\n{}",
        complaint(&[output.stdout, output.stderr].concat())
    );
    fs::read_to_string(folder.path().join(ANSWER)).context("mvn wrote no class path")
}

/// Maven's output, less its advice on how to run it again.
fn complaint(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output).replace("\u{1b}[0m", "");
    text.split("-> [Help 1]").next().unwrap_or_default().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coordinates_round_trip() {
        for text in ["a.b:c-d:1.0-jre", "a:b:aar:1", "a:b:jar:linux-x86_64:[1,2)"] {
            assert_eq!(text.parse::<Coordinates>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn markup_and_missing_parts_are_refused() {
        for text in ["a:b", "a::1", "a:b:1</version>", "a:b:${env.HOME}", "a:b:c:d:e:f", "a:b: 1"] {
            assert!(text.parse::<Coordinates>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_first_version_wins() {
        let pom = pom(&["a:b:1", "a:b:2"].map(|text| text.parse().unwrap()));
        assert!(pom.contains("<version>1</version>") && !pom.contains("<version>2</version>"));
    }

    #[test]
    fn finds_its_own_file() {
        let files = ["/r/x/b/1/b-1.jar", "/r/g/a/b/1/b-1-sources.jar", "/r/g/a/b/1/b-1.jar"];
        let files = files.map(PathBuf::from);
        let own: Coordinates = "g.a:b:1".parse().unwrap();
        assert_eq!(own.file_in(&files).unwrap(), files[2]);
        assert_eq!(own.sources().file_in(&files).unwrap(), files[1]);
    }
}
