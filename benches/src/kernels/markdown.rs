//! Renders Markdown as HTML with pulldown-cmark.

use pulldown_cmark::{Options, Parser, html};

use super::{Iteration, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let rng = &mut inputs::rng();
    let section = |_| {
        let [title, prose, stress, link, item] =
            [3, 40, 2, 1, 6].map(|words| inputs::sentence(rng, words));
        format!(
            "## {title}\n\n{prose} *{stress}* & [{link}](/{link}.html) `{link}`.\n\n- {item}\n- **{stress}**\n\n\
             > {item}\n\n```\n{item} < 1\n```\n\n| a | b |\n|---|---|\n| {link} | {title} |\n\n"
        )
    };
    let document: String = (0..4000).map(section).collect();
    Box::new(move || {
        let mut page = String::new();
        html::push_html(&mut page, Parser::new_ext(&document, Options::ENABLE_TABLES));
        checksum_bytes(page.as_bytes())
    })
}
