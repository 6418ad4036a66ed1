//! `toString`, `equals`, `hashCode` and `compareTo`.

use anyhow::{Result, bail};
use ironjar_classfile::{Invoke, access};
use ironjar_java_model::ClassName;
use ironjar_schema::Kind;
use ironjar_symbols::SymbolId;

use super::Builder;
use super::enums::index_of;
use crate::catalog::Export;
use crate::mapping::STRING;
use crate::model::{Body, Class, Method};
use crate::types::{Type, WithRustSide, boolean, int};

impl<'a> Builder<'a> {
    /// `class` is that of `export`, or of one of its variants.
    pub(super) fn add_standard_methods(&self, class: &mut Class, export: &Export<'a>) {
        let has_fields = export.kind != Kind::Object;
        let text = self.display(export).or(has_fields.then_some(Body::ShowFields));
        class.methods.extend(text.map(|body| to_string(class, body)));

        let (equals, hash) = match self.equality(export) {
            Some((owner, shim)) => {
                let index = (owner.kind == Kind::Enum).then(|| index_of(owner));
                let hash = owner.shims.hash_code.map_or(Body::Int(0), Body::Shim);
                (Some(Body::EqualByShim { shim, peer: owner.class.clone(), index }), Some(hash))
            }
            None if has_fields => (Some(Body::EqualFields), Some(Body::HashFields)),
            None => (None, export.shims.hash_code.map(Body::Shim)),
        };
        let other = Type::object().nullable();
        class.methods.extend(equals.map(|body| {
            Method::support(class, "equals", body).taking("other", other).giving(boolean())
        }));
        class
            .methods
            .extend(hash.map(|body| Method::support(class, "hashCode", body).giving(int())));
    }

    /// The type's own `Display`, or that of the nearest enum of which it is a subtype.
    pub(super) fn display(&self, export: &Export<'a>) -> Option<Body> {
        let mut owners = [export].into_iter().chain(self.catalog.ancestors(export));
        owners.find_map(|owner| owner.shims.to_string).map(Body::Shim)
    }

    /// The outermost hand-written `PartialEq`, so that all the values of an enum agree on it.
    pub(super) fn equality(&self, export: &Export<'a>) -> Option<(&'a Export<'a>, SymbolId)> {
        let catalog = self.catalog;
        let owners = [&catalog.exports[export.path]].into_iter().chain(catalog.ancestors(export));
        owners.rev().find_map(|owner| Some((owner, owner.shims.equals?)))
    }

    /// The type whose `Ord` gives `Comparable` to this one, and to all its subtypes.
    pub(super) fn ordering(&self, export: &Export<'a>) -> Result<Option<&'a Export<'a>>> {
        let catalog = self.catalog;
        let is_ordered = |owner: &Export| owner.shims.compare_to.is_some();
        let is_outermost = |owner: &&Export<'a>| {
            owner.is_java_enum
                || is_ordered(owner) && !catalog.ancestors(owner).into_iter().any(is_ordered)
        };
        let owners = [&catalog.exports[export.path]].into_iter().chain(catalog.ancestors(export));
        match owners.filter(is_outermost).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            [first, second, ..] => bail!(
                "{} would be `Comparable` both as {} and as {}, which Java does not allow\n\
                 help: take `#[jvm::subtype]` off the variant that holds it",
                export.about.origin,
                first.about.origin,
                second.about.origin
            ),
        }
    }

    pub(super) fn add_comparison(&self, class: &mut Class, export: &Export<'a>) -> Result<()> {
        let is_own = self.ordering(export)?.is_some_and(|owner| owner.path == export.path);
        // A Java enum's `compareTo` is final.
        let Some(shim) = export.shims.compare_to.filter(|_| is_own && !export.is_java_enum) else {
            return Ok(());
        };
        let comparable = ClassName::new("java.lang", "Comparable");
        class.interfaces.push(Type::class(comparable, vec![class.ty()]));
        let method =
            |body, ty| Method::support(class, "compareTo", body).taking("other", ty).giving(int());
        let typed = method(Body::Shim(shim), class.ty());
        let invoke = if class.is_interface() { Invoke::Interface } else { Invoke::Virtual };
        let bridge = method(Body::Forward(invoke, class.method_ref(&typed)), Type::object())
            .with_access(access::PUBLIC | access::BRIDGE | access::SYNTHETIC);
        class.methods.extend([typed, bridge]);
        Ok(())
    }
}

pub(super) fn to_string(class: &Class, body: Body) -> Method {
    Method::support(class, "toString", body).giving(Type::raw(STRING))
}
