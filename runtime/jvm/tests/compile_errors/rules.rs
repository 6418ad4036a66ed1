#[jvm::export]
pub struct Account(i64);

#[jvm::export]
pub enum State {
    Open,
}

#[jvm::export]
pub enum Wrapper {
    #[jvm::subtype]
    Text(String),
}

#[jvm::export]
pub struct Patch {
    pub nickname: Option<Option<String>>,
}

#[jvm::export]
pub fn two_nulls(_fine: i32, _values: Vec<Option<Option<i32>>>) {}

#[jvm::export]
pub fn maybe() -> Option<()> {
    None
}

#[jvm::export]
pub fn lends_mutably(values: &mut [i32]) -> &mut [i32] {
    values
}

#[jvm::export]
pub fn lends_object(account: &Account) -> &Account {
    account
}

#[jvm::export]
pub fn grows(_values: &mut Vec<i32>) {}

#[jvm::export]
pub fn sorts(_words: &mut [&str]) {}

#[jvm::export]
pub fn changes_class(_state: &mut State) {}

#[jvm::export]
impl State {
    pub fn advance(&mut self) {}
}

#[jvm::export]
pub fn appends(_text: &mut String) {}

pub struct Hidden;

#[jvm::export]
pub struct Labelled<T> {
    pub content: T,
}

#[jvm::export]
pub type LabelledHidden = Labelled<Hidden>;

pub struct Stack<T>(Vec<T>);

#[jvm::export]
impl<T> Stack<T> {
    pub fn push(&mut self, item: T) {
        self.0.push(item);
    }
}

#[jvm::export]
pub type HiddenStack = Stack<Hidden>;

fn main() {}
