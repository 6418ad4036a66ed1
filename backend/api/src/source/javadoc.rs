//! Renders doc comments as Javadoc, in which their text stays text.

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd, html};

use crate::model::About;

/// The lines of the comment, or none if there is nothing to say. `tags` are Javadoc already.
pub fn comment(about: &About, tags: &[String]) -> Vec<String> {
    let text = render(&about.docs);
    let deprecated = about.deprecated.iter().map(|note| format!("@deprecated {}", render(note)));
    let tags: Vec<String> = tags.iter().cloned().chain(deprecated).collect();
    let gap = if text.is_empty() || tags.is_empty() { "" } else { "\n\n" };
    let all = format!("{text}{gap}{}", tags.join("\n"));
    let lines: Vec<&str> = all.lines().map(str::trim_end).collect();
    match lines[..] {
        [] => Vec::new(),
        [only] => vec![format!("/** {only} */")],
        _ => {
            let middle = lines.iter().map(|line| format!(" * {line}").trim_end().to_owned());
            ["/**".to_owned()].into_iter().chain(middle).chain([" */".to_owned()]).collect()
        }
    }
}

fn render(markdown: &str) -> String {
    let markdown = unindent(markdown);
    // An intra-doc link has no definition, and is shown as its text.
    let any_target = Some(|_| Some(("".into(), "".into())));
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let events = Parser::new_with_broken_link_callback(&markdown, options, any_target);
    let mut html = String::new();
    html::push_html(&mut html, for_java(events).into_iter());
    // Javadoc starts the first paragraph itself.
    let html = html.strip_prefix("<p>").unwrap_or(&html).replace("</p>", "");
    (html.trim_end().replace('\\', "&#92;").replace('@', "&#64;").replace('\r', "&#13;"))
        .replace("*/", "*&#47;")
        .replace("/*", "&#47;*")
}

/// Doc comments usually start with a space, which is no part of their Markdown.
fn unindent(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let common = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min();
    let lines = text.lines().map(|line| &line[indent(line).min(common.unwrap_or(0))..]);
    lines.collect::<Vec<_>>().join("\n")
}

/// Turns HTML into text, and drops what means something only to rustdoc.
fn for_java<'a>(events: impl Iterator<Item = Event<'a>>) -> Vec<Event<'a>> {
    let (mut kept, mut is_web_link, mut in_rust) = (Vec::new(), false, false);
    for event in events {
        kept.push(match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::Link { link_type, ref dest_url, .. }) => {
                is_web_link = link_type == LinkType::Email || dest_url.starts_with("http");
                if is_web_link { event } else { continue }
            }
            Event::End(TagEnd::Link) if !is_web_link => continue,
            Event::Start(Tag::CodeBlock(kind)) => {
                in_rust = match kind {
                    CodeBlockKind::Indented => true,
                    CodeBlockKind::Fenced(info) => is_rust(&info),
                };
                Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))
            }
            Event::End(TagEnd::CodeBlock) => {
                in_rust = false;
                event
            }
            Event::Text(code) if in_rust => {
                let is_shown = |line: &&str| line.split_whitespace().next() != Some("#");
                Event::Text(code.split_inclusive('\n').filter(is_shown).collect::<String>().into())
            }
            other => other,
        });
    }
    kept
}

fn is_rust(info: &str) -> bool {
    let first = info.split([',', ' ']).next().unwrap_or_default();
    matches!(first, "" | "rust" | "no_run" | "should_panic" | "compile_fail" | "ignore")
}

#[cfg(test)]
mod tests {
    use super::render;

    #[test]
    fn text_stays_text() {
        assert_eq!(
            render(" `a */ b /* c` \\u000a @see <b> {@code x} /*/"),
            "<code>a *&#47; b &#47;* c</code> &#92;u000a &#64;see &lt;b&gt; {&#64;code x} &#47;*&#47;"
        );
    }

    #[test]
    fn what_is_only_for_rustdoc_is_dropped() {
        let markdown = " See [`Point`] and [x](crate::x).\n\n ```\n # use a;\n f();\n ```";
        assert_eq!(
            render(markdown),
            "See <code>Point</code> and x.\n<pre><code>f();\n</code></pre>"
        );
    }
}
