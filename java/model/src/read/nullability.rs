//! What annotations say about null.
//!
//! Dozens of libraries define the same annotations, so they are known by their simple names.

use std::iter;

use super::annotations::{Annotation, TypeAnnotation};
use crate::{ClassType, Nullability, Type, TypeKind, Wildcard};

bitflags::bitflags! {
    /// The places where a type with no annotation is not null.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct NonNullDefaults: u8 {
        const PARAMS = 1;
        const RESULTS = 2;
        const FIELDS = 4;
        /// Type arguments and array elements.
        const PARTS = 8;
    }
}

impl NonNullDefaults {
    /// The defaults inside a declaration that has these annotations.
    pub(super) fn inside(self, annotations: &[Annotation]) -> Self {
        annotations.iter().fold(self, |around, annotation| match annotation.simple_name() {
            "NullUnmarked" => Self::empty(),
            // Eclipse's takes a list of places, which may be empty.
            "NonNullByDefault" if !annotation.elements.is_empty() => Self::empty(),
            "NullMarked" | "NotNullByDefault" => Self::all(),
            "NonNullByDefault" | "EverythingIsNonNull" | "ElementTypesAreNonnullByDefault" => {
                around | Self::PARAMS | Self::RESULTS | Self::FIELDS
            }
            "NonNullApi" => around | Self::PARAMS | Self::RESULTS,
            "ParametersAreNonnullByDefault" => around | Self::PARAMS,
            "ParametersAreNullableByDefault" => around - Self::PARAMS,
            "ReturnValuesAreNonnullByDefault" | "MethodsReturnNonnullByDefault" => {
                around | Self::RESULTS
            }
            "NonNullFields" | "FieldsAreNonnullByDefault" => around | Self::FIELDS,
            _ => around,
        })
    }
}

fn stated_by(annotation: &Annotation) -> Option<Nullability> {
    // Bean Validation's `NotNull` is a rule to check, which an object may well break.
    if annotation.class.contains("/validation/constraints/") {
        return None;
    }
    match annotation.simple_name() {
        "Nonnull" if annotation.text("when").is_some_and(|when| when != "ALWAYS") => {
            Some(Nullability::Nullable)
        }
        "Nonnull" | "NonNull" | "NotNull" | "NonNullDecl" | "RecentlyNonNull" => {
            Some(Nullability::NonNull)
        }
        "Nullable"
        | "CheckForNull"
        | "NullableDecl"
        | "NullableType"
        | "RecentlyNullable"
        | "PolyNull"
        | "MonotonicNonNull"
        | "NullnessUnspecified"
        | "UnknownNullability" => Some(Nullability::Nullable),
        _ => None,
    }
}

/// What bears on one declared type.
pub(super) struct Marks<'a, I> {
    pub on_declaration: &'a [Annotation],
    pub on_type: I,
    pub defaults: NonNullDefaults,
    pub place: NonNullDefaults,
}

impl<'a, I: Iterator<Item = &'a TypeAnnotation>> Marks<'a, I> {
    pub fn apply(self, ty: &mut Type) {
        let has_parts = self.defaults.contains(NonNullDefaults::PARTS);
        apply_default(ty, self.defaults.contains(self.place), has_parts);
        if let Some(stated) = self.on_declaration.iter().find_map(stated_by) {
            set(ty, stated);
        }
        for TypeAnnotation { path, annotation, .. } in self.on_type {
            let steps = path.iter().map(|step| (step.type_path_kind, step.type_argument_index));
            if let (Some(stated), Some(part)) = (stated_by(annotation), follow(ty, steps)) {
                set(part, stated);
            }
        }
    }
}

fn set(ty: &mut Type, nullability: Nullability) {
    if !matches!(ty.kind, TypeKind::Primitive(_)) {
        ty.note = nullability;
    }
}

fn apply_default(ty: &mut Type, to_itself: bool, to_parts: bool) {
    match &mut ty.kind {
        TypeKind::Primitive(_) | TypeKind::Variable(_) | TypeKind::Wildcard(..) => return,
        TypeKind::Class(class) if *class.name == *"java/lang/Void" => return,
        TypeKind::Array(element) => apply_default(element, to_parts, to_parts),
        TypeKind::Class(class) => {
            let parts = class.args.iter_mut().filter_map(type_of);
            parts.for_each(|part| apply_default(part, to_parts, to_parts));
        }
    }
    if to_itself {
        ty.note = Nullability::NonNull;
    }
}

/// The type that is written in a type argument.
fn type_of(arg: &mut Type) -> Option<&mut Type> {
    match arg.kind {
        TypeKind::Wildcard(Wildcard::Any, _) => None,
        TypeKind::Wildcard(_, ref mut bound) => Some(bound),
        _ => Some(arg),
    }
}

/// The part of a type that an annotation's path leads to.
fn follow(mut ty: &mut Type, steps: impl Iterator<Item = (u8, u8)>) -> Option<&mut Type> {
    const ELEMENT: u8 = 0;
    const INNER: u8 = 1;
    const BOUND: u8 = 2;
    const ARGUMENT: u8 = 3;
    let mut inner_steps = 0;
    for (kind, index) in steps {
        match kind {
            INNER => inner_steps += 1,
            // A wildcard and its bound share one mark.
            BOUND => {}
            _ => {
                ty = match (kind, &mut ty.kind) {
                    (ELEMENT, TypeKind::Array(element)) => element,
                    (ARGUMENT, TypeKind::Class(class)) => {
                        type_of(enclosing(class, inner_steps)?.args.get_mut(usize::from(index))?)?
                    }
                    _ => return None,
                };
                inner_steps = 0;
            }
        }
    }
    Some(ty)
}

/// Of `Outer<A>.Inner<B>`, the class that is `depth` steps in from the outermost.
fn enclosing(class: &mut ClassType, depth: usize) -> Option<&mut ClassType> {
    let outers = iter::successors(class.outer.as_ref(), |outer| outer.outer.as_ref()).count();
    (depth..outers).try_fold(class, |class, _| class.outer.as_deref_mut())
}
