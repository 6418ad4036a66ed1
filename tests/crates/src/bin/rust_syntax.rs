//! syn parses, rewrites and prints this file and the shared library's.

use std::hint::black_box;

use programs::{report, show};
use quote::{ToTokens, format_ident};
use syn::visit_mut::VisitMut;

const SOURCES: [&str; 3] = [
    include_str!("rust_syntax.rs"),
    include_str!("../../../programs/src/digest.rs"),
    include_str!("../../../programs/src/inputs.rs"),
];

struct Renamer(usize);

impl VisitMut for Renamer {
    fn visit_ident_mut(&mut self, name: &mut syn::Ident) {
        self.0 += 1;
        *name = format_ident!("{name}_{}", self.0 % 7);
    }
}

fn main() {
    for source in black_box(SOURCES) {
        let mut file = syn::parse_file(source).unwrap();
        let mut renamer = Renamer(0);
        renamer.visit_file_mut(&mut file);
        show!(file.items.len(), renamer.0);
        report("rewritten", &mut |digest| digest.add(file.to_token_stream().to_string()));
    }
    for text in black_box([
        "a + b * -c as u8 ..= |x| x?.await",
        "match x { [1, ..] if y => 0x_ffu128, _ => br#\"\"# }",
        "1 +",
        "a < b < c",
    ]) {
        show!(
            syn::parse_str::<syn::Expr>(text)
                .map(|parsed| parsed.to_token_stream().to_string())
                .map_err(|error| error.to_string())
        );
    }
}
