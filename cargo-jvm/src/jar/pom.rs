//! A library's description for Maven.

use ironjar_java_model::maven::Coordinates;
use ironjar_linker::Entries;
use quick_xml::escape::escape;

pub struct Pom {
    pub group: String,
    pub artifact: String,
    pub version: String,
    pub description: Option<String>,
    pub dependencies: Vec<Coordinates>,
}

impl Pom {
    pub fn text(&self) -> String {
        let Self { group, artifact, version, .. } = self;
        let description = self.description.iter().map(|it| {
            format!("  <description>{}</description>\n", escape(it.replace(char::is_control, " ")))
        });
        let dependencies =
            self.dependencies.iter().map(|it| format!("    {}\n", it.as_dependency()));
        format!(
            "<project xmlns=\"http://maven.apache.org/POM/4.0.0\">\n  \
             <modelVersion>4.0.0</modelVersion>\n  <groupId>{group}</groupId>\n  \
             <artifactId>{artifact}</artifactId>\n  <version>{version}</version>\n{}  \
             <dependencies>\n{}  </dependencies>\n</project>\n",
            description.collect::<String>(),
            dependencies.collect::<String>()
        )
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
