//! Writes a library's public API as Rust exports with `todo!()` bodies.

mod class;
mod hidden;
mod members;
mod super_call;
mod types;

use std::collections::{BTreeMap, BTreeSet};

use ironjar_java_model::{Access, Class, ClassPath, Surface, TypeKind, spelling};

use crate::identifiers::{escaped, letters, numbered, snake};
use crate::plan::Plan;
use crate::render;
use crate::selection::{Selection, Target};

pub struct Skeleton {
    /// Formatted Rust by the name of its module, which is one for each top-level class.
    pub modules: BTreeMap<String, String>,
    /// The source of the module `bindings`, which has the types in the signatures.
    pub bindings: String,
    /// The classes that are written, with slashes.
    pub classes: Vec<String>,
    /// A line for each class and member that is not, with the reason.
    pub left_out: Vec<String>,
    /// Whether no class of the original is still needed.
    pub is_whole: bool,
}

/// `has_every_input` is false if some classes of the library were not even read.
pub fn skeleton(
    class_path: &ClassPath,
    selection: Selection<'_>,
    has_every_input: bool,
) -> Skeleton {
    let selected = class_path.inputs().iter().filter(|it| (selection.classes)(&it.name));
    let declared = selected.flat_map(|class| &class.methods).flat_map(|method| &method.throws);
    let declared = declared.filter_map(|ty| {
        if let TypeKind::Class(it) = &ty.kind { Some(it.name.clone()) } else { None }
    });
    let usual = USUAL_EXCEPTIONS.map(|name| format!("java/lang/{name}Exception").into());
    let plan = Plan::with(class_path, selection, Target::Bindings, declared.chain(usual).collect());
    let (modules, classes, left_out, is_whole) = Default::default();
    let mut skeleton = Skeleton {
        modules,
        bindings: render::unmarked(&render::file(&plan)),
        classes,
        left_out,
        is_whole,
    };
    let mut families: BTreeMap<String, Vec<Surface>> = BTreeMap::new();
    for class in class_path.inputs() {
        if !(selection.classes)(&class.name) || !class_path.is_visible(class) {
            continue;
        }
        match obstacle(class) {
            Some(reason) => {
                skeleton.left_out.push(format!("{}: {reason}", spelling::class_name(&class.name)));
            }
            None => {
                families.entry(top_level(class)).or_default().push(Surface::of(class, class_path));
                skeleton.classes.push(class.name.to_string());
            }
        }
    }
    super_call::open_superclasses(families.values_mut().flatten().collect(), class_path);
    let visible = class_path.inputs().iter().filter(|it| class_path.is_visible(it));
    skeleton.is_whole = has_every_input && visible.count() == skeleton.classes.len();
    if skeleton.is_whole {
        let stand_ins = hidden::stand_ins(families.values().flatten(), class_path);
        for class in stand_ins.into_iter().filter(|it| obstacle(&it.0).is_none()) {
            families.entry(top_level(&class.0)).or_default().push(class);
        }
    }
    for (top_level, family) in families {
        let mut writer = Writer {
            plan: &plan,
            class_path,
            left_out: &mut skeleton.left_out,
            taken: BTreeSet::new(),
        };
        let items: Vec<String> = family.iter().flat_map(|class| writer.class(class)).collect();
        let mut text = items.join("\n");
        if text.contains("bindings::") {
            text.insert_str(0, "use crate::bindings;\n\n");
        }
        let simple = top_level.rsplit('/').next().unwrap_or_default();
        // These would clash with the crate's own files, or hide a crate.
        let is_taken = |name: &str| {
            ["bindings", "jvm", "lib", "main", "std", "core"].contains(&name)
                || skeleton.modules.contains_key(name)
        };
        let name =
            numbered(escaped(snake(simple).replace(|it: char| !it.is_ascii(), "_")), is_taken);
        skeleton.modules.insert(name, text);
    }
    skeleton
}

/// Why a class cannot be written.
fn obstacle(class: &Class) -> Option<&'static str> {
    match class.name.rsplit_once('/') {
        _ if class.access.contains(Access::ANNOTATION) => {
            Some("an annotation type cannot be exported")
        }
        None => Some("it is in no package"),
        Some(_) if !class.name.split('/').all(is_java_name) => Some(UNSPEAKABLE),
        Some((_, simple)) if !simple.split('$').all(is_java_name) => {
            Some("its name has a stray `$`")
        }
        Some(_) => None,
    }
}

fn top_level(class: &Class) -> String {
    class.name.split('$').next().unwrap_or_default().to_owned()
}

/// Methods throw these without saying so.
const USUAL_EXCEPTIONS: [&str; 4] =
    ["IndexOutOfBounds", "NullPointer", "NumberFormat", "UnsupportedOperation"];
const UNSPEAKABLE: &str = "Java source cannot spell its name";

fn is_java_name(name: &str) -> bool {
    name.starts_with(|it: char| !it.is_numeric())
        && name.chars().all(|it| it.is_alphanumeric() || "_$".contains(it))
}

/// Writes one module.
struct Writer<'a> {
    plan: &'a Plan,
    class_path: &'a ClassPath,
    left_out: &'a mut Vec<String>,
    /// The module's own names.
    taken: BTreeSet<String>,
}

/// The first free spelling of `wish`, which is then taken.
fn claim(taken: &mut BTreeSet<String>, wish: &str) -> proc_macro2::Ident {
    let name = numbered(escaped(letters(wish)), |it| taken.contains(it));
    taken.insert(name.clone());
    crate::identifiers::ident(&name)
}
