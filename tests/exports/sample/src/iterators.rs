use std::num::ParseIntError;

use crate::objects::Account;

#[jvm::export]
pub fn naturals(on_step: Box<dyn Fn(u64)>) -> impl Iterator<Item = u64> {
    (0..).inspect(move |&number| on_step(number))
}

#[jvm::export]
pub fn accounts(count: i64) -> Box<dyn Iterator<Item = Account> + Send> {
    Box::new((0..count).map(Account::new).collect::<Vec<_>>().into_iter())
}

#[jvm::export]
pub fn parse_all(
    text: &str,
) -> Result<impl Iterator<Item = Result<Option<i32>, ParseIntError>>, String> {
    if text.is_empty() {
        return Err("no text".into());
    }
    Ok(text.split(',').map(|part| (!part.is_empty()).then(|| part.parse()).transpose()))
}

#[jvm::export]
pub fn sum_of(numbers: impl Iterator<Item = i32>) -> i32 {
    numbers.sum()
}

#[jvm::export]
#[derive(Default)]
pub struct Notes(Vec<String>);

#[jvm::export]
impl Notes {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, note: String) {
        self.0.push(note);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn snapshot(&self) -> impl Iterator<Item = String> + use<> {
        self.0.clone().into_iter()
    }
}
