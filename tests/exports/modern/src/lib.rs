//! An API for Java 17, in Rust's spelling.

#[jvm::export]
pub enum Token {
    #[jvm::subtype]
    Literal(Literal),
    Name {
        first_part: String,
    },
    End,
}

#[jvm::export]
pub enum Literal {
    Number(i64),
    Text(String),
}

#[jvm::export]
pub fn read_token(text: &str) -> Token {
    match (text.parse(), text.strip_prefix('"')) {
        (Ok(number), _) => Token::Literal(Literal::Number(number)),
        (_, Some(rest)) => Token::Literal(Literal::Text(rest.into())),
        _ if text.is_empty() => Token::End,
        _ => Token::Name { first_part: text.into() },
    }
}

#[jvm::export]
pub struct Sentence(String);

#[jvm::export]
impl Sentence {
    pub fn new(text: String) -> Self {
        Self(text)
    }

    pub fn respelled(&self, respelling: impl Fn(&str) -> String) -> String {
        self.0.split(' ').map(respelling).collect::<Vec<_>>().join(" ")
    }
}

/// A part of a text.
#[jvm::export(record, java = "@javax.annotation.processing.SupportedOptions(\"one\")")]
#[derive(Clone)]
pub struct Span {
    pub start: u32,
    #[jvm::default(1)]
    pub length: i16,
    pub notes: Vec<String>,
    pub weight: Option<u8>,
}

#[jvm::export]
impl Span {
    pub fn new(text: &str) -> Self {
        Self { start: 0, length: text.len() as i16, notes: vec![text.into()], weight: None }
    }

    pub fn shifted(&self, by: u32) -> Self {
        Self { start: self.start + by, ..self.clone() }
    }
}
