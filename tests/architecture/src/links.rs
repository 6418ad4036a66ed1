//! Each link from one page to a file or a heading of the repository leads there.

use std::fs;

use regex::Regex;

fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|it: char| !it.is_alphanumeric() && it != '-' && it != '_', "")
}

#[test]
fn the_links_in_the_docs_lead_somewhere() {
    let (link, mut broken) = (Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap(), Vec::new());
    for page in crate::files().filter(|it| it.extension().is_some_and(|it| it == "md")) {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target =
                if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_heading = |wanted: &str| {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            if !target.exists() || found.get(2).is_some_and(|it| !has_heading(it.as_str())) {
                broken.push(format!("{}: {}", page.display(), &found[0]));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}
