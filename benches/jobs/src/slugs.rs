/// Lower-case letters and digits, with one hyphen for each run of anything else between them.
#[jvm::export]
pub fn slug(title: &str) -> String {
    let mut slug = String::with_capacity(title.len());
    let mut has_gap = false;
    for letter in title.chars() {
        if letter.is_ascii_alphanumeric() {
            if has_gap && !slug.is_empty() {
                slug.push('-');
            }
            slug.push(letter.to_ascii_lowercase());
        }
        has_gap = !letter.is_ascii_alphanumeric();
    }
    slug
}
