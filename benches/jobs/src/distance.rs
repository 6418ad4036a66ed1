#[jvm::export]
pub fn levenshtein(left: &str, right: &str) -> usize {
    strsim::levenshtein(left, right)
}
