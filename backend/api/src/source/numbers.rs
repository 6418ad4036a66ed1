//! What the docs say of unsigned integers, which Java's types do not show.

use ironjar_java_model::TypeKind;
use ironjar_schema::Kind;

use crate::types::{Type, WithRustSide};

/// Sentences that are the same in Markdown and in Javadoc.
pub fn notes(ty: &Type) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    for note in ty.nested().into_iter().filter_map(note) {
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}

fn note(ty: &Type) -> Option<String> {
    let up_to = |name: &str, most: u32| format!("A {name} is from 0 to {most}.");
    Some(match (&ty.kind, ty.note.rust) {
        (TypeKind::Array(element), _) if element.is_unsigned() => format!(
            "Each element has the bits of an unsigned number, so a large one is a negative {}.",
            element.erased().spelled()
        ),
        (_, Kind::U8) => up_to("u8", u8::MAX.into()),
        (_, Kind::U16) => up_to("u16", u16::MAX.into()),
        (_, Kind::U32) => up_to("u32", u32::MAX),
        (_, Kind::U64) => {
            "A u64 is unsigned and keeps its bits, so a large one is a negative long.".into()
        }
        (_, Kind::Size) => "A usize is unsigned, so Rust refuses a negative one.".into(),
        _ => return None,
    })
}
