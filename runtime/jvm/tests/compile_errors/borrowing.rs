#[jvm::export]
pub struct Cursor<'a>(&'a str);

#[jvm::export]
impl<'a> Cursor<'a> {
    pub fn reset(&mut self, text: &'a str) {
        self.0 = text;
    }
}

#[jvm::export]
pub fn swap<'a>(first: &mut Cursor<'a>, second: &'a str) {
    first.0 = second;
}

#[jvm::export]
#[allow(mismatched_lifetime_syntaxes)]
pub fn unmarked(text: &str) -> Cursor {
    Cursor(text)
}

#[jvm::export]
pub fn given_away(text: &str, keep: impl Fn(Cursor<'_>)) {
    keep(Cursor(text));
}

#[jvm::export]
pub fn lazily(text: &str) -> impl Iterator<Item = Cursor<'_>> {
    text.lines().map(Cursor)
}

#[jvm::export]
pub fn in_a_list(_: Vec<Cursor<'_>>) {}

#[jvm::export]
pub struct Pool(i32);

#[jvm::export]
pub fn confined(_: std::rc::Rc<Pool>) {}

fn main() {}
