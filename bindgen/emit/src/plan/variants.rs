//! The Rust enum by which a Java enum or a sealed type is matched.

use std::sync::Arc;

use heck::ToUpperCamelCase;
use ironjar_java_model::resolve::{Declared, Owner, Resolved, Scope};
use ironjar_java_model::{Access, Class, ClassType, Name};

use super::{Planner, Role};
use crate::identifiers::{numbered, type_name};

pub struct Variants {
    /// Of the enum.
    pub name: String,
    /// Of the method that gives it.
    pub method: String,
    pub cases: Vec<(String, Case)>,
}

pub enum Case {
    Constant(Name),
    /// A subclass. The last may be the sealed type itself, for all the rest.
    Instance(Resolved),
}

impl Planner<'_> {
    pub(super) fn variants(&mut self, class: &Arc<Class>, role: Role) -> Option<Variants> {
        let wishes = match class.access.contains(Access::ENUM) {
            true => constants(class),
            false if role > Role::Opaque => self.subclasses(class)?,
            false => return None,
        };
        let mut cases: Vec<(String, Case)> = Vec::new();
        for (wish, case) in wishes {
            cases.push((numbered(wish, |name| cases.iter().any(|it| it.0 == name)), case));
        }
        let lineage = self.library.lineage(class);
        let classes = lineage.public_ancestors().map(|it| &it.class).chain([class]);
        let apis: Vec<_> = classes.map(|class| self.library.api(class)).collect();
        let method = numbered("variant".into(), |name| apis.iter().any(|api| api.has_name(name)));
        (!cases.is_empty()).then(|| Variants { name: String::new(), method, cases })
    }

    fn subclasses(&mut self, class: &Arc<Class>) -> Option<Vec<(String, Case)>> {
        let permitted = self.library.permitted_subclasses(class)?;
        let found = permitted.iter().filter_map(|name| self.library.class_path.find(name));
        let public: Vec<_> = found.filter(|it| self.library.is_accessible(it)).collect();
        let has_others = public.len() < permitted.len() || !class.access.contains(Access::ABSTRACT);
        let named =
            public.iter().map(|it| (it.name.rsplit(['/', '$']).next().unwrap_or_default(), it));
        let cases = named.chain(has_others.then_some(("Other", class))).map(|(name, subclass)| {
            (type_name(name), Case::Instance(self.as_subtype(subclass, class)))
        });
        Some(cases.collect()).filter(|_| !public.is_empty())
    }

    /// `subclass` with the type arguments that follow from those of `class`.
    fn as_subtype(&mut self, subclass: &Arc<Class>, class: &Class) -> Resolved {
        let scope = Scope::of(self.library.class_path, subclass);
        let mut args = scope.args(&ClassType::raw(subclass.name.clone()));
        let variable = |index| {
            let bound = Box::new(Resolved::object());
            Resolved::variable(Declared { owner: Owner::Class, index, bound })
        };
        let lineage = self.library.lineage(subclass);
        let given = match lineage.ancestors.iter().find(|it| it.class.name == class.name) {
            Some(ancestor) => ancestor.args.clone(),
            None if subclass.name == class.name => (0..args.len()).map(variable).collect(),
            None => Vec::new(),
        };
        for (index, arg) in given.iter().enumerate() {
            if let Some(own) = arg.as_variable().and_then(|it| args.get_mut(it.index)) {
                *own = variable(index);
            }
        }
        Resolved::class(subclass.name.clone(), args)
    }
}

fn constants(class: &Class) -> Vec<(String, Case)> {
    let constants = class.fields.iter().filter(|field| field.access.contains(Access::ENUM));
    let case = |name: &Name| {
        let words = type_name(name).trim_start_matches("r#").to_upper_camel_case();
        (type_name(&words), Case::Constant(name.clone()))
    };
    constants.map(|field| case(&field.name)).collect()
}
