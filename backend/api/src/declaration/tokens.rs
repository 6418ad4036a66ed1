//! A declaration's words, and the parser's place among them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use ironjar_classfile::{JvmType, Literal};
use ironjar_java_model::{Name, TypeParam};
use unicode_ident::is_xid_continue;

use super::source::nested_with_dots;
use crate::literals;

pub struct Parser<'a> {
    pub(super) whole: &'a str,
    /// The tokens that source code spells otherwise: by its start, each one's end and text.
    pub(super) spellings: BTreeMap<usize, (usize, String)>,
    pub(super) rest: &'a str,
    /// The type variables in scope. Inside `<..>` they have no bounds yet.
    pub(super) variables: Vec<TypeParam>,
}

/// The parser recurses on nested types and annotations, so their size bounds its depth.
const LONGEST: usize = 8000;

fn is_in_word(character: char) -> bool {
    is_xid_continue(character) || character == '$'
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, variables: &[TypeParam]) -> Result<Self> {
        anyhow::ensure!(text.len() <= LONGEST, "it is longer than {LONGEST} bytes");
        let whole = text.trim();
        Ok(Self { whole, spellings: BTreeMap::new(), rest: whole, variables: variables.to_vec() })
    }

    /// A word, which may have dots inside, or one other character. Empty at the end.
    pub(super) fn peek(&self) -> &'a str {
        let continues = |&(at, character): &(usize, char)| {
            is_in_word(character)
                || character == '.' && at > 0 && self.rest[at + 1..].starts_with(is_in_word)
        };
        let last = self.rest.char_indices().take_while(continues).last();
        let last = last.or(self.rest.char_indices().next());
        &self.rest[..last.map_or(0, |(at, character)| at + character.len_utf8())]
    }

    fn advance(&mut self, len: usize) {
        self.rest = self.rest[len..].trim_start();
    }

    pub(super) fn take(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token || token == "..." && self.rest.starts_with(token);
        if is_next {
            self.advance(token.len());
        }
        is_next
    }

    pub(super) fn expected(&self, what: &str) -> anyhow::Error {
        match self.peek() {
            "" => anyhow!("expected {what}, found the end"),
            found => anyhow!("expected {what}, found `{found}`"),
        }
    }

    pub(super) fn expect(&mut self, token: &str) -> Result<()> {
        if self.take(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    pub(super) fn is_at_name(&self) -> bool {
        self.rest.starts_with(|it: char| is_in_word(it) && !it.is_ascii_digit())
    }

    pub(super) fn dotted_name(&mut self) -> Result<&'a str> {
        if !self.is_at_name() {
            return Err(self.expected("a name"));
        }
        let name = self.peek();
        self.advance(name.len());
        Ok(name)
    }

    pub(super) fn class_name(&mut self) -> Result<&'a str> {
        let (start, name) = (self.position(), self.dotted_name()?);
        self.respell(start, nested_with_dots(name));
        Ok(name)
    }

    pub(super) fn simple_name(&mut self) -> Result<Name> {
        if self.peek().contains('.') {
            return Err(self.expected("a name with no dot"));
        }
        Ok(self.dotted_name()?.into())
    }

    /// Items with `separator` between them.
    pub(super) fn list<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.take(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Items with commas between them, maybe none, and then `end`.
    pub(super) fn list_until<T>(
        &mut self,
        end: &str,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let items = if self.peek() == end { Vec::new() } else { self.list(",", item)? };
        self.expect(end).map(|()| items)
    }

    /// A string, a boolean or a decimal number, if one is next.
    pub(super) fn literal(&mut self) -> Result<Option<(JvmType, Literal)>> {
        if self.rest.starts_with('"') {
            // Java's escapes are JSON's, but for rare ones.
            let mut strings = serde_json::Deserializer::from_str(self.rest).into_iter::<String>();
            let text = strings.next().and_then(Result::ok);
            let text = text.context("a string has no closing quote, or an unknown escape")?;
            let (start, literal) = (self.position(), Literal::String(text.into()));
            self.advance(strings.byte_offset());
            self.respell(start, literals::spell(&literal, &JvmType::string()));
            return Ok(Some((JvmType::string(), literal)));
        }
        for (word, value) in [("false", 0), ("true", 1)] {
            if self.take(word) {
                return Ok(Some((JvmType::Boolean, Literal::Int(value))));
            }
        }
        if !self.rest.starts_with(|it: char| it.is_ascii_digit() || it == '-') {
            return Ok(None);
        }
        let sign = if self.take("-") { "-" } else { "" };
        let word = self.peek();
        self.advance(word.len());
        let number = format!("{sign}{}", word.to_ascii_lowercase().replace('_', ""));
        let digits = number.trim_end_matches(['l', 'f', 'd']);
        let literal = match &number[digits.len()..] {
            "l" => digits.parse().ok().map(|it| (JvmType::Long, Literal::Long(it))),
            "f" => digits.parse().ok().map(|it| (JvmType::Float, Literal::Float(it))),
            "" if !digits.contains(['.', 'e']) => {
                digits.parse().ok().map(|it| (JvmType::Int, Literal::Int(it)))
            }
            _ => digits.parse().ok().map(|it| (JvmType::Double, Literal::Double(it))),
        };
        if literal.is_none() {
            bail!("`{sign}{word}` is not a decimal number that fits its type");
        }
        Ok(literal)
    }
}
