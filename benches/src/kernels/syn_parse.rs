//! Parses Rust source with syn, and walks the tree.

use syn::visit::{self, Visit};

use super::{Iteration, checksum};
use crate::inputs;

struct Shape(u64);

impl Visit<'_> for Shape {
    fn visit_expr(&mut self, expression: &syn::Expr) {
        self.0 = checksum([self.0, u64::from(matches!(expression, syn::Expr::Path(_)))]);
        visit::visit_expr(self, expression);
    }
}

pub fn prepare() -> Iteration {
    let rng = &mut inputs::rng();
    let item = |_| {
        let ([name, field, method], limit) =
            ([(); 3].map(|()| inputs::word(rng) + "_"), rng.u16(..));
        format!(
            "#[derive(Debug)] pub struct {name}<'a, T> {{ {field}: Vec<Option<&'a T>> }}
            impl<T: Clone + Into<u64>> {name}<'_, T> {{
                /// Sums up to a limit.
                pub fn {method}(&self, scale: u64) -> Result<u64, String> {{
                    let mut sum = 0;
                    for item in self.{field}.iter().filter(|item| item.is_some()) {{
                        match item {{
                            Some(value) if sum < {limit} => sum += (*value).clone().into() * scale + 1,
                            _ => return Err(format!(\"past {{}}\", {limit})),
                        }}
                    }}
                    Ok(sum)
                }}
            }}\n"
        )
    };
    let source: String = (0..300).map(item).collect();
    Box::new(move || {
        let mut shape = Shape(0);
        shape.visit_file(&syn::parse_file(&source).expect("the generated source is valid"));
        shape.0
    })
}
