//! The declarations of one Java file. Code is skipped by its brackets, so any version will do.

use std::collections::HashMap;
use std::iter::Peekable;

use ironjar_java_model::Method;

use crate::tokens::{self, is_javadoc, is_word};

const CLASS_KEYWORDS: [&str; 4] = ["class", "enum", "interface", "record"];

/// No compiler's class file could have a longer name.
const LONGEST_CLASS_NAME: usize = 1024;

#[derive(Default)]
pub struct ClassOutline {
    pub doc: Option<String>,
    pub field_docs: HashMap<String, String>,
    pub methods: HashMap<String, Vec<MethodOutline>>,
}

pub struct MethodOutline {
    pub doc: Option<String>,
    /// Each one's name, and its type with no type arguments.
    pub params: Vec<(String, String)>,
}

/// A class whose body is being read.
struct Open {
    name: String,
    /// The parameters of a record, which its compact constructor does not repeat.
    components: Option<Vec<(String, String)>>,
    /// Whether an enum's constants come next.
    has_constants_left: bool,
}

/// A declaration up to its body or its value, without annotations and type arguments.
#[derive(Default)]
struct Header<'a> {
    doc: Option<String>,
    /// What comes before the parameters.
    words: Vec<&'a str>,
    params: Option<Vec<(String, String)>>,
    end: &'a str,
}

/// By binary name less the package, as in `Map$Entry`.
pub fn read(text: &str) -> HashMap<String, ClassOutline> {
    let mut reader = Reader(tokens::of(text).peekable());
    let mut classes: HashMap<String, ClassOutline> = HashMap::new();
    let mut open: Vec<Open> = Vec::new();
    while reader.0.peek().is_some() {
        let is_constant = open.last().is_some_and(|class| class.has_constants_left);
        let header = reader.header(is_constant);
        let keyword =
            header.words.windows(2).find(|it| CLASS_KEYWORDS.contains(&it[0]) && is_word(it[1]));
        match (keyword.filter(|_| header.end == "{"), open.last_mut()) {
            (Some(&[keyword, simple]), outer) => {
                let name = outer.map_or(simple.to_owned(), |it| format!("{}${simple}", it.name));
                if name.len() > LONGEST_CLASS_NAME {
                    reader.skip_brackets();
                    continue;
                }
                classes.entry(name.clone()).or_default().doc = header.doc;
                open.push(Open {
                    name,
                    components: header.params,
                    has_constants_left: keyword == "enum",
                });
            }
            (_, Some(owner)) => {
                let end =
                    reader.member(header, owner, classes.entry(owner.name.clone()).or_default());
                owner.has_constants_left &= end != ";";
                open.truncate(open.len() - usize::from(end == "}"));
            }
            (_, None) => {}
        }
    }
    classes
}

struct Reader<I: Iterator>(Peekable<I>);

impl<'a, I: Iterator<Item = &'a str>> Reader<I> {
    fn header(&mut self, is_constant: bool) -> Header<'a> {
        let mut header = Header::default();
        while let Some(token) = self.next_plain() {
            match token {
                _ if is_javadoc(token) && header.words.is_empty() => header.doc = javadoc(token),
                _ if is_javadoc(token) => {}
                "(" if is_constant => self.skip_brackets(),
                "(" => header.params = Some(self.params()),
                "{" | "}" | ";" | "=" => return Header { end: token, ..header },
                "," if is_constant => return Header { end: token, ..header },
                // An annotation's element, whose value follows.
                "default" if header.params.is_some() => return Header { end: "=", ..header },
                _ if header.params.is_none() => header.words.push(token),
                _ => {}
            }
        }
        header
    }

    /// Reads the rest of it. Gives `}` if the class ends there, and `;` if the constants do.
    fn member(&mut self, header: Header<'a>, owner: &Open, class: &mut ClassOutline) -> &'a str {
        let Header { doc, mut words, params, end } = header;
        let is_constructor =
            words.last().is_some_and(|&it| owner.name.rsplit('$').next() == Some(it));
        let name = if is_constructor { Method::CONSTRUCTOR } else { words.last().unwrap_or(&"") };
        let compact = || owner.components.clone().filter(|_| is_constructor && end == "{");
        match end {
            "{" => self.skip_brackets(),
            "=" => words.extend(self.further_fields()),
            _ => {}
        }
        if let Some(params) = params.or_else(compact) {
            class.methods.entry(name.to_owned()).or_default().push(MethodOutline { doc, params });
        } else if let Some(doc) = doc {
            let names =
                words.split(|&word| word == ",").filter_map(|it| it.iter().rfind(|it| is_word(it)));
            class.field_docs.extend(names.map(|&name| (name.to_owned(), doc.clone())));
        }
        end
    }

    /// Skips the values to the end of a declaration, and gives each further name after a comma.
    fn further_fields(&mut self) -> Vec<&'a str> {
        let mut words = Vec::new();
        while let Some(token) = self.0.next().filter(|&token| token != ";") {
            match token {
                "(" | "{" | "[" => self.skip_brackets(),
                "," => {
                    let name = self.0.next_if(|token| is_word(token));
                    // Otherwise it is a type argument in the value.
                    let is_field = self.0.peek().is_some_and(|it| matches!(*it, "=" | ";"));
                    words
                        .extend(name.filter(|_| is_field).into_iter().flat_map(|name| [",", name]));
                }
                _ => {}
            }
        }
        words
    }

    /// After the opening parenthesis.
    fn params(&mut self) -> Vec<(String, String)> {
        let tokens = std::iter::from_fn(|| self.next_plain().filter(|&token| token != ")"));
        let tokens: Vec<&str> =
            tokens.filter(|&token| token != "final" && !is_javadoc(token)).collect();
        let param = |tokens: &[&str]| {
            let name = tokens.iter().rposition(|token| is_word(token))?;
            let ty = tokens[..name].concat().replace("...", "[]") + &tokens[name + 1..].concat();
            (tokens[name] != "this").then(|| (tokens[name].to_owned(), ty))
        };
        tokens.split(|&token| token == ",").filter_map(param).collect()
    }

    /// The next token that is no part of an annotation or of type arguments.
    fn next_plain(&mut self) -> Option<&'a str> {
        let mut depth = 0_usize;
        loop {
            match self.0.next()? {
                "@" if self.0.peek() == Some(&"interface") => {}
                "@" => {
                    while self.0.next().is_some() && self.0.next_if_eq(&".").is_some() {}
                    if self.0.next_if_eq(&"(").is_some() {
                        self.skip_brackets();
                    }
                }
                "<" => depth += 1,
                ">" => depth = depth.saturating_sub(1),
                token if depth == 0 || matches!(token, ";" | "{" | "}") => return Some(token),
                _ => {}
            }
        }
    }

    /// After an opening bracket of any kind.
    fn skip_brackets(&mut self) {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.0.next() {
                Some("(" | "{" | "[") => depth += 1,
                Some(")" | "}" | "]") | None => depth -= 1,
                Some(_) => {}
            }
        }
    }
}

fn javadoc(comment: &str) -> Option<String> {
    let inside = comment.strip_prefix("/**")?.strip_suffix("*/")?;
    let lines = inside.lines().map(|line| {
        let starless =
            line.trim_start().strip_prefix('*').map_or(line, |it| it.trim_start_matches('*'));
        starless.strip_prefix(' ').unwrap_or(starless).trim_end()
    });
    Some(lines.collect::<Vec<_>>().join("\n").trim().to_owned()).filter(|text| !text.is_empty())
}
