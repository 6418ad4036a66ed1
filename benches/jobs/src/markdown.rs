use pulldown_cmark::{Parser, html};

#[jvm::export]
pub fn render(markdown: &str) -> String {
    let mut page = String::new();
    html::push_html(&mut page, Parser::new(markdown));
    page
}
