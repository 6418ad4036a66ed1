//! The docs agree with the repository.

use std::fs;

use ironjar_test_support::repository;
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

#[test]
fn the_contributors_guide_quotes_the_files_that_it_names() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<String>();
    let guide = fs::read_to_string(repository().join("CONTRIBUTING.md")).unwrap();
    for block in guide.split("```").skip(1).step_by(2) {
        let (header, quote) = block.split_once('\n').unwrap();
        let file = repository().join(header.split_whitespace().nth(1).unwrap());
        assert!(
            unindented(&fs::read_to_string(file).unwrap()).contains(&unindented(quote)),
            "{block}"
        );
    }
}
