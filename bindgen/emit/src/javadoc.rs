//! Javadoc as Markdown that holds no doctest, whatever the comment says.
//!
//! Prose is escaped and never indented, so the only code blocks are our own `text` fences, and no
//! backtick of the comment reaches them.

use std::mem;

const PARAGRAPH_TAGS: [&str; 16] = [
    "blockquote",
    "br",
    "dd",
    "div",
    "dt",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "ol",
    "p",
    "table",
    "tr",
    "ul",
];

const ENTITIES: [(&str, &str); 6] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&#64;", "@"),
    ("&quot;", "\""),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

/// The lines of the doc comment.
pub fn to_markdown(javadoc: &str) -> Vec<String> {
    let text: String = javadoc.chars().filter_map(printable).collect();
    let mut page = Page::default();
    let mut rest = text.as_str();
    while !rest.is_empty() {
        rest = page.take(rest);
    }
    page.end_block();
    page.lines.pop();
    page.lines
}

/// rustc refuses carriage returns and marks of direction in comments.
fn printable(character: char) -> Option<char> {
    match character {
        '\n' => Some('\n'),
        '\t' => Some(' '),
        '`' => Some('\''),
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => (!character.is_control()).then_some(character),
    }
}

#[derive(Default)]
struct Page {
    lines: Vec<String>,
    block: String,
    is_preformatted: bool,
    is_mid_line: bool,
}

impl Page {
    /// Consumes a tag or a character.
    fn take<'a>(&mut self, text: &'a str) -> &'a str {
        let is_line_start = !mem::replace(&mut self.is_mid_line, true);
        if let Some(tagged) = text.strip_prefix("{@") {
            let (tag, rest) = until_closing_brace(tagged);
            self.inline_tag(tag);
            return rest;
        }
        if let Some((name, rest)) = html_tag(text) {
            self.html_tag(&name.to_ascii_lowercase());
            return rest;
        }
        if let Some(tagged) =
            text.strip_prefix('@').filter(|_| is_line_start && !self.is_preformatted)
        {
            return self.block_tag(tagged);
        }
        if let Some((entity, meaning)) =
            ENTITIES.iter().find(|(entity, _)| text.starts_with(entity))
        {
            meaning.chars().for_each(|character| self.character(character));
            return &text[entity.len()..];
        }
        let mut characters = text.chars();
        if let Some(character) = characters.next() {
            self.is_mid_line = character != '\n' && !(is_line_start && character == ' ');
            self.character(character);
        }
        characters.as_str()
    }

    fn character(&mut self, character: char) {
        let starts_line = || {
            self.block
                .rsplit('\n')
                .next()
                .is_none_or(|line| line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' '))
        };
        let is_markup =
            "\\*_[]<>#~|".contains(character) || "-+=.):".contains(character) && starts_line();
        if is_markup && !self.is_preformatted {
            self.block.push('\\');
        }
        self.block.push(character);
    }

    fn code(&mut self, code: &str) {
        let words = code.split_whitespace().collect::<Vec<_>>().join(" ");
        if self.is_preformatted {
            self.block.push_str(code);
        } else if !words.is_empty() {
            // Two spans that touch would make a longer run of backticks.
            let start = if self.block.ends_with('`') { " `" } else { "`" };
            self.block.extend([start, &words, "`"]);
        }
    }

    fn inline_tag(&mut self, tag: &str) {
        let (name, content) = first_word(tag);
        match name {
            "code" | "value" | "snippet" => self.code(content),
            "link" | "linkplain" => {
                let target_len = content.find(')').map_or(first_word(content).0.len(), |at| at + 1);
                let (target, label) = content.split_at(target_len);
                let shown = if label.trim().is_empty() { target } else { label };
                self.code(&shown.trim_start_matches('#').replace('#', "."));
            }
            _ => content.chars().for_each(|character| self.character(character)),
        }
    }

    fn html_tag(&mut self, name: &str) {
        if matches!(name, "pre" | "/pre") {
            self.end_block();
            self.is_preformatted = name == "pre";
        } else if !self.is_preformatted
            && (name == "li" || PARAGRAPH_TAGS.contains(&name.trim_start_matches('/')))
        {
            self.end_block();
            self.block.push_str(if name == "li" { "• " } else { "" });
        }
    }

    fn block_tag<'a>(&mut self, tagged: &'a str) -> &'a str {
        self.end_block();
        let (name, rest) = first_word(tagged);
        let (lead, has_subject) = match name {
            "param" => ("", true),
            "throws" | "exception" => ("Throws ", true),
            "return" => ("Returns ", false),
            "see" => ("See ", false),
            "since" => ("Since ", false),
            "deprecated" => ("Deprecated: ", false),
            "author" => ("By ", false),
            _ => ("", false),
        };
        self.block.push_str(lead);
        if !has_subject {
            return rest;
        }
        let (subject, rest) = first_word(rest.trim_start());
        self.code(subject);
        self.block.push_str(if name == "param" { ": " } else { " " });
        rest
    }

    fn end_block(&mut self) {
        let block = mem::take(&mut self.block);
        if block.trim().is_empty() {
            return;
        }
        if self.is_preformatted {
            let lines = block.trim_end().lines().skip_while(|line| line.trim().is_empty());
            self.lines.push("```text".into());
            self.lines.extend(lines.map(|line| line.trim_end().to_owned()));
            self.lines.push("```".into());
        } else {
            self.lines.extend(block.trim().lines().map(|line| line.trim().to_owned()));
        }
        self.lines.push(String::new());
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once([' ', '\n']).unwrap_or((text, ""))
}

fn until_closing_brace(text: &str) -> (&str, &str) {
    let mut depth = 1;
    let is_end = |character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        depth == 0
    };
    text.split_once(is_end).unwrap_or((text, ""))
}

/// The name of the tag that `text` starts with, and what follows the tag.
fn html_tag(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('<')?;
    let end = inside.find(['<', '>'])?;
    let rest = inside[end..].strip_prefix('>')?;
    let name = first_word(&inside[..end]).0.trim_end_matches('/');
    name.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first))
        .then_some((name, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_become_markdown() {
        let javadoc = "Adds a {@code List<T>} to a {@link Map#put map}.\n <p>Use:\n<pre>{@code\n  a.add(b);\n}</pre>\n \
            @param b what &lt;is&gt; added\n @return <b>true</b>";
        let markdown = "Adds a `List<T>` to a `map`.\n\nUse:\n\n```text\n  a.add(b);\n```\n\n\
            `b`: what \\<is\\> added\n\nReturns true";
        assert_eq!(to_markdown(javadoc).join("\n"), markdown);
    }

    #[test]
    fn no_comment_opens_a_code_block() {
        let pieces = [
            "```", "~~~", "\n", "\n\n", "    ", "\t", "<pre>", "</pre>", "{@code ", "}", "- ",
            "1. ", ">", "\r", "x", "@param ", "<li>", "&nbsp;",
        ];
        let mut seed = 1_u64;
        for _ in 0..5000 {
            let mut next = || {
                seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                pieces[(seed >> 33) as usize % pieces.len()]
            };
            let javadoc: String = (0..12).map(|_| next()).collect();
            let mut is_fenced = false;
            for line in to_markdown(&javadoc) {
                if line == if is_fenced { "```" } else { "```text" } {
                    is_fenced = !is_fenced;
                } else {
                    let opens_block =
                        line.starts_with([' ', '~', '-', '>']) || line.starts_with("1.");
                    assert!(
                        !line.contains("``") && (is_fenced || !opens_block),
                        "{javadoc:?}: {line}"
                    );
                }
            }
            assert!(!is_fenced, "{javadoc:?}");
        }
    }
}
