use std::collections::BTreeMap;

#[jvm::export]
pub trait Store<T> {
    fn get(&self, key: &str) -> Option<T>;

    fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }
}

#[jvm::export]
pub type Scores = dyn Store<i32>;

#[jvm::export]
pub fn total(store: &Scores, keys: Vec<String>) -> i32 {
    keys.iter().filter(|key| store.has(key)).filter_map(|key| store.get(key)).sum()
}

#[jvm::export]
pub fn shout(store: impl Store<String>, key: &str) -> Option<String> {
    store.get(key).map(|text| text.to_uppercase())
}

#[jvm::export]
pub struct Memory(BTreeMap<String, String>);

#[jvm::export]
impl Memory {
    pub fn new(entries: BTreeMap<String, String>) -> Self {
        Self(entries)
    }
}

#[jvm::export]
impl Store<String> for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }
}

#[jvm::export]
pub trait NamedStore: Store<String> {
    fn name(&self) -> String;
}

#[jvm::export]
pub fn own_entry(store: &dyn NamedStore) -> Option<String> {
    store.get(&store.name())
}

#[jvm::export]
pub trait Parser {
    type Output;
    type Error;

    fn parse(&self, text: &str) -> Result<Self::Output, Self::Error>;
}

#[jvm::export]
pub struct Digits;

#[jvm::export]
impl Parser for Digits {
    type Output = i64;
    type Error = String;

    fn parse(&self, text: &str) -> Result<Self::Output, Self::Error> {
        text.parse().map_err(|_| format!("{text} is no number"))
    }
}

#[jvm::export]
pub fn digits() -> Box<dyn Parser<Output = i64, Error = String>> {
    Box::new(Digits)
}

#[jvm::export]
pub fn parse_or_explain(parser: &dyn Parser<Output = i64, Error = String>, text: &str) -> String {
    parser.parse(text).map_or_else(|error| error, |number| number.to_string())
}

#[jvm::export]
pub trait Feed<T: Send> {
    async fn next(&self, after: T) -> T;
}

#[jvm::export]
pub async fn two_after(feed: Box<dyn Feed<u32>>, start: u32) -> u32 {
    feed.next(feed.next(start).await).await
}
