//! Names and docs that mean something else in Java.

/// Ends a comment with */, starts one with /*, and has \u0041, \user, @param, <b> and &amp;.
#[jvm::export]
pub struct Awkward {
    pub class: i32,
    pub r#in: i32,
    pub default: i32,
}

#[jvm::export]
impl Awkward {
    pub fn hash_code(&self) -> String {
        "own hash".into()
    }

    pub fn get_class(&self) -> i32 {
        -self.class
    }

    pub fn wait(&self) -> i32 {
        1
    }

    #[allow(clippy::inherent_to_string)]
    pub fn to_string(&self) -> String {
        "own text".into()
    }

    pub fn native(object: i32, fun: i32, r#in: i32) -> i32 {
        100 * object + 10 * fun + r#in
    }

    #[deprecated(note = "use `native`")]
    pub fn old() {}
}

#[jvm::export]
#[derive(Default)]
pub struct Door {
    is_closed: bool,
}

#[jvm::export]
impl Door {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }
}

#[jvm::export]
pub struct Chat {
    pub text: String,
}

#[jvm::export]
pub enum Event {
    Chat(Chat),
    String(String),
    List(Vec<i32>),
    Object(Vec<String>),
}

#[jvm::export]
pub fn next_event(event: Event) -> Event {
    match event {
        Event::Chat(chat) => Event::String(chat.text),
        Event::String(text) => Event::List(vec![text.len() as i32]),
        Event::List(numbers) => Event::Object(numbers.iter().map(i32::to_string).collect()),
        Event::Object(texts) => Event::Chat(Chat { text: texts.concat() }),
    }
}
