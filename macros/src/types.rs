//! Reading and rewriting the types that the user wrote.

use proc_macro2::{TokenStream, TokenTree};
use syn::visit_mut::{self, VisitMut};
use syn::{GenericArgument, Generics, Ident, Lifetime, Path, PathArguments, Type, TypeParamBound};

use crate::problems::Problems;

/// Bounds that say nothing about which Java type is meant.
const INCIDENTAL_TRAITS: [&str; 12] = [
    "Any",
    "Clone",
    "Copy",
    "Debug",
    "Display",
    "Error",
    "RefUnwindSafe",
    "Send",
    "Sized",
    "Sync",
    "Unpin",
    "UnwindSafe",
];

/// Traits of std that can have no Java interface.
const OTHER_STD_TRAITS: [&str; 28] = [
    "Add",
    "AsMut",
    "AsRef",
    "Borrow",
    "BufRead",
    "Default",
    "Deref",
    "DerefMut",
    "Div",
    "Drop",
    "Eq",
    "From",
    "FromStr",
    "Hash",
    "Index",
    "Into",
    "IntoIterator",
    "Iterator",
    "Mul",
    "Neg",
    "Ord",
    "PartialEq",
    "PartialOrd",
    "Read",
    "Sub",
    "ToString",
    "TryFrom",
    "Write",
];

/// The generic types whose arguments cross by themselves, besides every `Result`.
const CONTAINERS: &str = "Arc BTreeMap BTreeSet Box BoxFuture BoxStream Cow Deferred DeferredStream \
    HashMap HashSet Implementation IndexMap IndexSet Option Pin Range RangeInclusive Rc SmallVec Vec \
    VecDeque";

pub fn is_container(path: &Path) -> bool {
    let name = last_name(path);
    let has_arguments = path.segments.last().is_some_and(|last| !last.arguments.is_none());
    has_arguments && (name.ends_with("Result") || CONTAINERS.split(' ').any(|it| it == name))
}

struct Rewriter<F>(F);

impl<F: FnMut(&Type) -> Option<Type>> VisitMut for Rewriter<F> {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        match (self.0)(ty) {
            Some(replacement) => *ty = replacement,
            None => visit_mut::visit_type_mut(self, ty),
        }
    }
}

/// Replaces the outermost types for which `replace` gives something.
pub fn rewrite(ty: &mut Type, replace: impl FnMut(&Type) -> Option<Type>) {
    Rewriter(replace).visit_type_mut(ty);
}

/// Calls `visit` with `ty` and the types inside it, but not inside one for which it gives false.
pub fn walk(ty: &Type, mut visit: impl FnMut(&Type) -> bool) {
    rewrite(&mut ty.clone(), |inner| (!visit(inner)).then(|| inner.clone()));
}

pub fn is_named(ty: &Type, name: &(impl ?Sized + AsRef<str>)) -> bool {
    matches!(bare(ty), Type::Path(path) if path.qself.is_none() && path.path.is_ident(name.as_ref()))
}

pub fn mentions(ty: &Type, name: &Ident) -> bool {
    let mut found = false;
    walk(ty, |inner| {
        found |= matches!(inner, Type::Path(path) if path.path.segments[0].ident == *name);
        true
    });
    found
}

/// Whether any token is one of these names.
pub fn names_any(tokens: TokenStream, names: &[impl AsRef<str>]) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(name) => names.iter().any(|it| name == it.as_ref()),
        TokenTree::Group(group) => names_any(group.stream(), names),
        _ => false,
    })
}

/// Those of the type and const parameters.
pub fn param_names(generics: &Generics) -> Vec<String> {
    let types = generics.type_params().map(|param| &param.ident);
    types.chain(generics.const_params().map(|it| &it.ident)).map(Ident::to_string).collect()
}

/// Removes the invisible groups that `macro_rules!` puts around types.
pub fn ungroup(item: &mut syn::Item) {
    struct Ungrouping;
    impl VisitMut for Ungrouping {
        fn visit_type_mut(&mut self, ty: &mut Type) {
            visit_mut::visit_type_mut(self, ty);
            if let Type::Group(group) = ty
                && !matches!(*group.elem, Type::TraitObject(_))
            {
                *ty = Type::clone(&group.elem);
            }
        }

        fn visit_block_mut(&mut self, _: &mut syn::Block) {}
    }
    Ungrouping.visit_item_mut(item);
}

/// Without parentheses or invisible groups.
pub fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare(&group.elem),
        Type::Paren(paren) => bare(&paren.elem),
        _ => ty,
    }
}

pub fn is_static(lifetime: &Lifetime) -> bool {
    lifetime.ident == "static"
}

pub fn is_static_str(ty: &Type) -> bool {
    matches!(ty, Type::Reference(to) if to.lifetime.as_ref().is_some_and(is_static) && is_named(&to.elem, "str"))
}

/// Reports each reference in `ty`, outside the parameters of closures, that `is_wrong` picks.
pub fn refuse_references(
    ty: &Type,
    is_wrong: impl Fn(Option<&Lifetime>) -> bool,
    message: &str,
    problems: &mut Problems,
) {
    walk(ty, |inner| match inner {
        Type::Reference(reference)
            if !is_static_str(inner) && is_wrong(reference.lifetime.as_ref()) =>
        {
            problems.add(inner, message);
            false
        }
        _ => !matches!(inner, Type::TraitObject(_) | Type::ImplTrait(_) | Type::FnPtr(_)),
    });
}

pub fn replace_self(ty: &mut Type, self_ty: &Type) {
    rewrite(ty, |inner| is_named(inner, "Self").then(|| self_ty.clone()));
}

/// Puts a type for each `Self::Name`.
pub fn replace_associated(source: &mut syn::Signature, types: &[(Ident, Type)]) {
    let find = |ty: &Type| {
        let Type::Path(path) = ty else { return None };
        let is_own = match &path.qself {
            Some(qself) => is_named(&qself.ty, "Self"),
            None => path.path.segments.len() == 2 && path.path.segments[0].ident == "Self",
        };
        let found = types.iter().find(|(name, _)| is_own && *name == last_name(&path.path));
        found.map(|(_, ty)| ty.clone())
    };
    Rewriter(find).visit_signature_mut(source);
}

/// Each lifetime that is written in the type.
pub fn lifetimes_in(ty: &Type) -> Vec<Ident> {
    struct Listing(Vec<Ident>);
    impl VisitMut for Listing {
        fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
            self.0.push(lifetime.ident.clone());
        }
    }
    let mut listing = Listing(Vec::new());
    listing.visit_type_mut(&mut ty.clone());
    listing.0
}

/// Makes these lifetimes `'_`.
pub fn elide(ty: &mut Type, lifetimes: &[Lifetime]) {
    struct Eliding<'a>(&'a [Lifetime]);
    impl VisitMut for Eliding<'_> {
        fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
            if self.0.iter().any(|named| named.ident == lifetime.ident) {
                *lifetime = Lifetime::new("'_", lifetime.span());
            }
        }
    }
    Eliding(lifetimes).visit_type_mut(ty);
}

pub fn last_name(path: &Path) -> String {
    path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// The first type, or associated type, between the path's last angle brackets.
pub fn first_argument(path: &mut Path) -> Option<&mut Type> {
    let PathArguments::AngleBracketed(list) = &mut path.segments.last_mut()?.arguments else {
        return None;
    };
    list.args.iter_mut().find_map(|argument| match argument {
        GenericArgument::Type(ty) => Some(ty),
        GenericArgument::AssocType(binding) => Some(&mut binding.ty),
        _ => None,
    })
}

/// The traits among `bounds` that decide the Java type.
pub fn principals<'a>(
    bounds: impl IntoIterator<Item = &'a TypeParamBound>,
) -> Vec<&'a syn::TraitBound> {
    let traits = bounds.into_iter().filter_map(|bound| match bound {
        TypeParamBound::Trait(bound) => Some(bound),
        _ => None,
    });
    traits.filter(|bound| !INCIDENTAL_TRAITS.contains(&&*last_name(&bound.path))).collect()
}

pub fn is_closure(bound: &syn::TraitBound) -> bool {
    matches!(&*last_name(&bound.path), "Fn" | "FnMut" | "FnOnce")
}

/// Whether the bound seems to name an exported trait, and none that has a Java type by itself.
pub fn is_own_trait(bound: &syn::TraitBound) -> bool {
    !is_closure(bound)
        && !is_std_trait(&bound.path)
        && !matches!(&*last_name(&bound.path), "Iterator" | "Future" | "Stream")
}

/// Whether the path seems to name a trait of std. A user's own `Read` is written `self::Read`.
pub fn is_std_trait(path: &Path) -> bool {
    let name = last_name(path);
    let is_local = ["self", "crate", "super"].iter().any(|start| path.segments[0].ident == start);
    !is_local && (INCIDENTAL_TRAITS.contains(&&*name) || OTHER_STD_TRAITS.contains(&&*name))
}

/// Gives this lifetime to each borrow of a signature, but those inside closures and `'static` ones.
pub fn unify_lifetimes(source: &mut syn::Signature, lifetime: &Lifetime) {
    Unifying(lifetime).visit_signature_mut(source);
}

/// The same for one type.
pub fn with_lifetime(ty: &Type, lifetime: &Lifetime) -> Type {
    let mut ty = ty.clone();
    Unifying(lifetime).visit_type_mut(&mut ty);
    ty
}

struct Unifying<'a>(&'a Lifetime);
impl VisitMut for Unifying<'_> {
    fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
        if !is_static(lifetime) {
            lifetime.clone_from(self.0);
        }
    }

    fn visit_type_reference_mut(&mut self, reference: &mut syn::TypeReference) {
        reference.lifetime.get_or_insert_with(|| self.0.clone());
        visit_mut::visit_type_reference_mut(self, reference);
    }

    fn visit_receiver_mut(&mut self, receiver: &mut syn::Receiver) {
        if let syn::ReceiverKind::Reference(_, lifetime, _) = &mut receiver.kind {
            *lifetime = Some(self.0.clone());
        }
    }

    fn visit_parenthesized_generic_arguments_mut(
        &mut self,
        _: &mut syn::ParenthesizedGenericArguments,
    ) {
    }

    fn visit_type_fn_ptr_mut(&mut self, _: &mut syn::TypeFnPtr) {}
}
