//! pulldown-cmark, on a fair document and on shuffled markup.

use programs::{Rng, report};
use pulldown_cmark::{Options, Parser, html};

const PIECES: [&str; 16] = [
    "# Größe {#size}\n\n",
    "Some *emphasis*, **strength**, ~~doubt~~ and `code` -- \"quoted\" &amp; &#x1F980;.\n\n",
    "- [x] done\n  1. nested\n  2. list\n- [ ] open\n\n",
    "> quoted\n> > twice\n\n",
    "```rust\nfn main() {}\n```\n\n",
    "| left | right |\n|:--|--:|\n| 日本 | $x^2$ |\n\n",
    "[a link][Target] and a note[^1] ![image](</my file.png> 'title')\n\n",
    "[target]: /ünï?a=b\n\n[^1]: The note.\n\n",
    "<div>\nraw\n</div>\n\n",
    "***",
    "_",
    "[",
    "](",
    "`",
    "\r\n\t",
    "\\",
];

fn render(markdown: &str) -> String {
    let mut page = String::new();
    html::push_html(&mut page, Parser::new_ext(markdown, Options::all()));
    page
}

fn main() {
    println!("{}", render(&std::hint::black_box(PIECES).concat()));
    let mut rng = Rng::new(24);
    report("shuffled", &mut |digest| {
        for _ in 0..100 {
            digest
                .add(render(&(0..40).map(|_| PIECES[rng.below(PIECES.len())]).collect::<String>()));
        }
    });
}
