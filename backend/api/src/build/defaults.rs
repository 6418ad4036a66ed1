//! Default arguments, and the overloads by which Java leaves them out.

use anyhow::Result;
use ironjar_classfile::access;
use ironjar_schema::Kind;
use ironjar_schema::items::AddressIndex;
use rustc_hash::FxHashSet;

use super::{Builder, PUBLIC_STATIC};
use crate::catalog::Catalog;
use crate::delegation::{DefaultValue, Delegation, Supplied};
use crate::model::{About, Body, Class, ClassKind, Method, Param, Role};
use crate::records::{Record, RustType};

/// Gives `param` its default. A declared one is computed by a new method of `class`, whose name
/// has `place` to be the same in every build.
pub(super) fn give_default(
    catalog: &Catalog,
    class: &mut Class,
    (param, place): (&mut Param, &str),
    (record, ty, shim): (&Record, &RustType, Option<AddressIndex>),
) -> Result<()> {
    let Some(shim) = shim else {
        let is_implied =
            ty.seen().kind == Kind::Option && !catalog.is_inferred && !class.about.is_declared();
        param.default = is_implied.then_some(DefaultValue::Null);
        return Ok(());
    };
    let name = format!("default${place}${}", param.name);
    let method = Method::support(class, &name, Body::Shim(record.shim(shim)?))
        .giving(param.ty.clone())
        .with_access(PUBLIC_STATIC | access::SYNTHETIC);
    param.default = Some(DefaultValue::Computed(class.method_ref(&method)));
    class.methods.push(method);
    Ok(())
}

impl Builder<'_> {
    /// Each leaves out one more default, from the last on. It gives way to any other method.
    pub(super) fn add_overloads(&mut self) {
        let has_default = |method: &&Method| method.params.iter().any(|it| it.default.is_some());
        let names =
            self.classes.values().filter(|class| class.methods.iter().any(|it| has_default(&it)));
        for name in Vec::from_iter(names.map(|class| class.name.clone())) {
            let class = &self.classes[&name];
            let mut taken = FxHashSet::from_iter(
                self.related_methods(class).into_iter().map(Method::signature),
            );
            let mut methods = Vec::from_iter(class.methods.iter().filter(has_default));
            // A `new` comes before the constructor of the fields.
            methods.sort_by_key(|method| method.role == Role::Support);
            let all = methods.into_iter().flat_map(|method| overloads(class, method));
            let added = Vec::from_iter(
                all.filter(|it| !is_mistaken(class, it) && taken.insert(it.signature())),
            );
            self.class_mut(&name).methods.extend(added);
        }
    }
}

/// Whether it would pass for a getter, which JSON libraries call, or for a method of `Object`.
fn is_mistaken(class: &Class, method: &Method) -> bool {
    let is_data = !matches!(class.kind, ClassKind::Object | ClassKind::Module);
    let is_getter = ["get", "is"].iter().any(|start| method.name.starts_with(start));
    is_data && is_getter && method.params.is_empty() && !method.is_static()
        || crate::collisions::is_of_object(method)
}

fn overloads<'a>(class: &'a Class, method: &'a Method) -> impl Iterator<Item = Method> {
    let with_default =
        method.params.iter().enumerate().filter(|(_, param)| param.default.is_some());
    with_default.rev().map(move |(first_missing, _)| {
        let this = (!method.is_static()).then_some(Supplied::Param(0));
        let (mut arguments, mut params) = (Vec::from_iter(this), Vec::new());
        let first = arguments.len();
        for (position, param) in method.params.iter().enumerate() {
            match param.default.clone().filter(|_| position >= first_missing) {
                Some(default) => arguments.push(Supplied::Default(default)),
                None => {
                    arguments.push(Supplied::Param(first + params.len()));
                    params.push(Param { default: None, ..param.clone() });
                }
            }
        }
        let body =
            Body::Delegation(Box::new(Delegation { target: class.invocation(method), arguments }));
        // An annotation such as `@Inject` must stay on one of them.
        let about = About { declaration: None, ..method.about.clone() };
        Method { params, body, about, role: Role::Overload, property: None, ..method.clone() }
    })
}
