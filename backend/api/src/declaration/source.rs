//! A declaration as source code, which spells some of its tokens otherwise than `javap` does.

use std::ops::Range;

use super::tokens::Parser;

#[derive(Debug, Clone)]
pub struct Source {
    /// From the modifiers on, with no `;` and no body.
    header: String,
    /// The statement in a constructor's body, if it has one.
    pub super_call: String,
}

/// Stands in a header for a parameter's name that `javap` left out. A string has it escaped.
const NO_NAME: char = '\0';

impl Source {
    pub(super) fn new(header: String) -> Self {
        Self { header, super_call: String::new() }
    }

    /// `names` are those of the parameters that the declaration does not name.
    pub fn header<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> String {
        let names = names.into_iter().map(|name| format!(" {name}")).chain([String::new()]);
        self.header.split(NO_NAME).zip(names).map(|(text, name)| text.to_owned() + &name).collect()
    }
}

impl Parser<'_> {
    pub(super) fn position(&self) -> usize {
        self.whole.len() - self.rest.len()
    }

    /// Source code has `spelling` for what has been read since `start`.
    pub(super) fn respell(&mut self, start: usize, spelling: String) {
        let end = self.whole[..self.position()].trim_end().len();
        self.spellings.insert(start, (end, spelling));
    }

    pub(super) fn note_unnamed_param(&mut self) {
        self.spellings.insert(self.position(), (self.position(), NO_NAME.into()));
    }

    pub(super) fn source(&self, range: Range<usize>) -> String {
        let (mut text, mut copied) = (String::new(), range.start);
        for (&start, (end, spelling)) in self.spellings.range(range.clone()) {
            text.extend([&self.whole[copied..start], spelling]);
            copied = *end;
        }
        text + self.whole[copied..range.end].trim_end()
    }
}

/// A `$` separates a nested class only where it stands between two names.
pub(super) fn nested_with_dots(name: &str) -> String {
    let is_in_name = |it: Option<char>| it.is_some_and(|it| !matches!(it, '.' | '$'));
    let characters = name.char_indices().map(|(at, character)| {
        let separates = character == '$'
            && is_in_name(name[..at].chars().next_back())
            && is_in_name(name[at + 1..].chars().next().filter(|it| !it.is_ascii_digit()));
        if separates { '.' } else { character }
    });
    characters.collect()
}

pub(super) fn simple_name(name: &str) -> String {
    nested_with_dots(name).rsplit('.').next().unwrap_or_default().to_owned()
}
