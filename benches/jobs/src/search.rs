use regex::Regex;

#[jvm::export]
pub struct Search(Regex);

#[jvm::export]
impl Search {
    pub fn new(pattern: &str) -> Self {
        Self(Regex::new(pattern).expect("the pattern is valid"))
    }

    pub fn count(&self, text: &str) -> usize {
        self.0.find_iter(text).count()
    }
}
