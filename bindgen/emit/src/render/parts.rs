//! The parts of a class's text, each with the words that ask for it and those that it asks for.
//!
//! `ironjar_schema::bindings` has the form of their marks.

use std::collections::BTreeSet;

use ironjar_schema::bindings::{CLASS, PART};
use proc_macro2::TokenStream;
use quote::quote;

use super::format;
use super::types::Writer;
use crate::plan::Declared;

pub struct Part {
    pub mark: Mark,
    pub text: String,
}

#[derive(Default)]
pub struct Mark {
    /// Empty if it goes wherever its class does.
    wanted_by: BTreeSet<String>,
    wants: Vec<String>,
    /// Whether code can use it without naming the class.
    stands_alone: bool,
}

impl Mark {
    pub fn of_class<'a>(writer: &Writer<'_>, parts: impl Iterator<Item = &'a Part>) -> String {
        let alone = parts.filter(|part| part.mark.stands_alone).flat_map(|it| &it.mark.wanted_by);
        let Declared { name, overrides, variants, number, .. } = writer.declared;
        let others = overrides.iter().map(|it| &it.name).chain(variants.iter().map(|it| &it.name));
        let own = others.chain([name]).map(|name| word(name)).chain([number_word(*number)]);
        Self { wanted_by: alone.cloned().chain(own).collect(), ..Self::default() }.line(CLASS)
    }

    pub fn line(&self, sign: char) -> String {
        let wanted_by = Vec::from_iter(self.wanted_by.iter().map(String::as_str));
        format!("//{sign} {} > {}\n", wanted_by.join(" "), self.wants.join(" "))
    }
}

impl Part {
    pub fn standing_alone(mut self) -> Self {
        self.mark.stands_alone = true;
        self
    }

    pub fn wanting(mut self, names: &[&str]) -> Self {
        self.mark.wants.extend(names.iter().map(|name| word(name)));
        self
    }
}

/// The text without its marks.
pub fn unmarked(text: &str) -> String {
    let is_mark =
        |line: &str| line.strip_prefix("//").is_some_and(|it| it.starts_with([CLASS, PART]));
    text.split_inclusive('\n').filter(|line| !is_mark(line)).collect()
}

/// Each takes the classes that were named since the last, so the tokens must be the newest.
impl Writer<'_> {
    /// Items that go wherever the class does.
    pub fn always(&self, items: TokenStream) -> Part {
        self.items(&[], items)
    }

    pub fn items(&self, names: &[&String], items: TokenStream) -> Part {
        self.part(names, format(items))
    }

    /// Functions or constants, for [`Self::block`].
    pub fn associated(&self, names: &[&String], items: TokenStream) -> Part {
        let text = format(quote!(impl Block { #items }));
        let inside = text.strip_prefix("impl Block {\n").and_then(|it| it.strip_suffix("}\n"));
        self.part(names, inside.unwrap_or_default().to_owned())
    }

    /// An `impl` block or a trait. Its header names no other class.
    pub fn block(&self, header: TokenStream, inside: Vec<Part>) -> Vec<Part> {
        let plain = |text: String| Part { mark: Mark::default(), text };
        let opening = format(quote!(#header {})).trim_end().trim_end_matches('}').to_owned() + "\n";
        [plain(opening)].into_iter().chain(inside).chain([plain("}\n".into())]).collect()
    }

    fn part(&self, names: &[&String], text: String) -> Part {
        let wanted_by = names.iter().map(|name| word(name)).collect();
        let wants = self.mentioned.take().into_iter().map(number_word).collect();
        Part { mark: Mark { wanted_by, wants, stands_alone: false }, text }
    }
}

fn word(name: &str) -> String {
    name.trim_start_matches("r#").to_owned()
}

/// No source has it.
fn number_word(class: usize) -> String {
    format!("#{class}")
}
