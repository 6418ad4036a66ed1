//! A library's description for Maven.

use cargo_metadata::Package;
use ironjar_java_model::maven::Coordinates;
use ironjar_linker::Entries;
use quick_xml::escape::escape;

pub struct Pom {
    pub group: String,
    pub artifact: String,
    pub version: String,
    pub about: About,
    pub dependencies: Vec<Coordinates>,
}

/// What a repository shows of it.
#[derive(Default)]
pub struct About {
    pub description: Option<String>,
    pub homepage: Option<String>,
    pub repository: Option<String>,
    /// An SPDX expression.
    pub license: Option<String>,
    /// Each may end in an address, as `NAME <ADDRESS>`.
    pub authors: Vec<String>,
}

impl About {
    pub fn of(package: &Package) -> Self {
        Self {
            description: package.description.clone(),
            homepage: package.homepage.clone().or_else(|| package.repository.clone()),
            repository: package.repository.clone(),
            license: package.license.clone(),
            authors: package.authors.clone(),
        }
    }

    fn elements(&self) -> String {
        let developers = self.authors.iter().map(|author| {
            let (name, address) = author.split_once('<').unwrap_or((author, ""));
            text("name", name) + &text("email", address.trim().trim_end_matches('>'))
        });
        let licenses = self.license.iter().flat_map(|it| choices(it)).map(|it| text("name", it));
        let scm = self.repository.iter().map(|url| {
            group("scm", &(text("url", url) + &text("connection", &format!("scm:git:{url}"))))
        });
        [
            text("description", self.description.as_deref().unwrap_or_default()),
            text("url", self.homepage.as_deref().unwrap_or_default()),
            group("licenses", &String::from_iter(licenses.map(|it| group("license", &it)))),
            group("developers", &String::from_iter(developers.map(|it| group("developer", &it)))),
            scm.collect(),
        ]
        .concat()
    }
}

/// To Maven, several licences mean that the user picks one. Any other expression stays whole.
fn choices(license: &str) -> Vec<&str> {
    match license.contains('(') {
        true => vec![license],
        false => license.split(" OR ").flat_map(|it| it.split('/')).collect(),
    }
}

/// Nothing if it is empty.
fn text(tag: &str, text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    match escape(text.trim()) {
        text if text.is_empty() => String::new(),
        text => format!("<{tag}>{text}</{tag}>\n"),
    }
}

fn group(tag: &str, content: &str) -> String {
    let indented = String::from_iter(content.lines().map(|line| format!("  {line}\n")));
    if content.is_empty() { String::new() } else { format!("<{tag}>\n{indented}</{tag}>\n") }
}

impl Pom {
    pub fn text(&self) -> String {
        let dependencies = self.dependencies.iter().map(|it| it.as_dependency() + "\n");
        let content = [
            text("modelVersion", "4.0.0"),
            text("groupId", &self.group),
            text("artifactId", &self.artifact),
            text("version", &self.version),
            text("name", &self.artifact),
            self.about.elements(),
            group("dependencies", &String::from_iter(dependencies)),
        ];
        let start = "<project xmlns=\"http://maven.apache.org/POM/4.0.0\">";
        group("project", &content.concat()).replacen("<project>", start, 1)
    }

    /// The files in a JAR, where `mvn install:install-file` and scanners look for them.
    pub fn entries(&self) -> Entries {
        let Self { group, artifact, version, .. } = self;
        let properties = format!("groupId={group}\nartifactId={artifact}\nversion={version}\n");
        let files = [("pom.xml", self.text()), ("pom.properties", properties)];
        files
            .map(|(name, text)| (format!("META-INF/maven/{group}/{artifact}/{name}"), text.into()))
            .into()
    }
}
