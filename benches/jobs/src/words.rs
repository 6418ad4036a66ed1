use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

#[jvm::export]
pub fn distinct_words(text: &str) -> usize {
    text.unicode_words().map(str::to_lowercase).collect::<HashSet<String>>().len()
}
