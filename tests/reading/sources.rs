//! Javadoc and parameter names.

use std::fs;

use ironjar_java_model::{ClassPath, Method};

use crate::library::{compile, input, jar, method, param_names, scratch, sources};

fn summary(method: &Method) -> String {
    format!("{} {}", method.doc.as_deref().unwrap_or("-"), param_names(method).join(","))
}

#[test]
fn a_folder_and_a_jar_with_crlf_give_the_same() {
    let (classes, folder) = (compile("-g:none"), scratch());
    let text = fs::read_to_string(sources().join("documented/Notes.java")).unwrap();
    let file = (
        "src/main/java/documented/Notes.java".into(),
        format!("\u{feff}{text}").replace('\n', "\r\n").into(),
    );
    let decoy = ("undocumented/Notes.java".into(), "/** Wrong. */ class Notes {}".into());
    fs::write(folder.path().join("sources.jar"), jar(&vec![decoy, file])).unwrap();

    for source in [sources(), folder.path().join("sources.jar")] {
        let mut class_path = ClassPath::open(&input(&classes)).unwrap();
        ironjar_sources::document(&mut class_path, &[source]).unwrap();
        let class = |name: &str| class_path.find(&format!("documented/Notes{name}")).unwrap();

        let notes = class("");
        assert_eq!(notes.doc.as_deref(), Some("Keeps notes.\n\n<pre>\n  indented\n</pre>"));
        let fields: Vec<_> = notes.fields.iter().map(|field| field.doc.as_deref()).collect();
        assert_eq!(fields, [Some("Two at once."), Some("Two at once."), None]);
        let expected = [
            "- ",
            "By util's date. utilDate",
            "By SQL's date. sqlDate",
            "By entry. entry,counts",
            "By items. item,more",
        ];
        assert_eq!(notes.methods.iter().map(summary).collect::<Vec<_>>(), expected);

        let page = class("$Page");
        assert_eq!(page.methods[0].doc.as_deref(), Some("Makes one."));
        assert_eq!(param_names(&page.methods[0])[1], "number");
        assert_eq!(class("$Colour").fields[0].doc.as_deref(), Some("Röt."));
        assert_eq!(summary(method(&class("$Colour"), "mix")), "Mixes. other");
        assert_eq!(summary(method(&class("$Span"), "<init>")), "Checks it. start");
    }
}
