//! Cuts the text into words, quoted strings and signs. A `//` starts a comment.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use ironjar_symbols::SymbolId;

pub(super) struct Parser<'a> {
    whole: &'a str,
    rest: &'a str,
    pub find_symbol: &'a mut dyn FnMut(&str) -> Option<SymbolId>,
}

pub(super) fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.' | '$' | '-')
}

impl<'a> Parser<'a> {
    /// Reads all of `text` with `read`, and adds the line to any error.
    pub fn run<T>(
        text: &'a str,
        find_symbol: &'a mut dyn FnMut(&str) -> Option<SymbolId>,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut parser = Self { whole: text, rest: text, find_symbol };
        parser.skip(0);
        let result = read(&mut parser).and_then(|it| parser.expect("").map(|()| it));
        let before = &parser.whole[..text.len() - parser.rest.len()];
        result.with_context(|| format!("at line {}", 1 + before.matches('\n').count()))
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
        while self.rest.starts_with("//") {
            self.rest = self.rest.split_once('\n').unwrap_or_default().1.trim_start();
        }
    }

    /// Empty at the end.
    pub fn peek(&self) -> &'a str {
        let length = match self.rest.find(|it| !is_in_word(it)).unwrap_or(self.rest.len()) {
            _ if self.rest.starts_with("->") => 2,
            0 => self.rest.ceil_char_boundary(1),
            word => word,
        };
        &self.rest[..length]
    }

    pub fn take(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        self.skip(if is_next { token.len() } else { 0 });
        is_next
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        ensure!(self.take(token), "expected `{token}`, found `{}`", self.peek());
        Ok(())
    }

    /// Takes the next token, if `read` makes something of it.
    pub fn take_if<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        read(self.peek()).inspect(|_| self.skip(self.peek().len()))
    }

    pub fn token<T>(&mut self, what: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T> {
        self.take_if(read).ok_or_else(|| anyhow!("expected {what}, found `{}`", self.peek()))
    }

    pub fn word<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.token(what, |word| word.parse().ok())
    }

    /// Its escapes are JSON's.
    pub fn string(&mut self) -> Result<String> {
        let mut strings = serde_json::Deserializer::from_str(self.rest).into_iter();
        let string = strings.next().context("expected a string")??;
        self.skip(strings.byte_offset());
        Ok(string)
    }

    /// What follows `keyword`, if that is next.
    pub fn after<T>(
        &mut self,
        keyword: &str,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        self.take(keyword).then(|| read(self)).transpose()
    }

    /// `(a, b)`, or `()`.
    pub fn parenthesised<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect("(")?;
        let mut items = Vec::new();
        while !self.take(")") {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }
}
