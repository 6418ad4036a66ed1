//! Turns the types that the user wrote into types that glue can name and convert.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{
    GenericArgument, Ident, Lifetime, Path, PathArguments, Type, TypeParamBound, parse_quote,
};

use crate::attributes::Options;
use crate::problems::Problems;
use crate::type_check;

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
    HashMap HashSet Implementation Option Pin Rc Vec VecDeque";

/// A type in two forms, which differ only by transparent wrappers.
#[derive(Clone)]
pub struct Crossed {
    /// What the user's code takes or gives.
    pub own: Type,
    /// What implements `Crossing`, behind the type check.
    pub carried: Type,
    /// The same, for the type check itself and for bounds.
    pub unchecked: Type,
    is_remapped: bool,
}

impl Crossed {
    pub fn new(own: Type, options: &Options) -> Self {
        let mut unchecked = own.clone();
        let mut is_remapped = false;
        rewrite(&mut unchecked, |ty| {
            let text = ty.to_token_stream().to_string();
            let is_it =
                |(foreign, _): &&(Type, Type)| foreign.to_token_stream().to_string() == text;
            let wrapper = match options.map.iter().find(is_it) {
                Some((_, mapping)) => parse_quote!(::jvm::__private::Mapped<#mapping, #ty>),
                None if is_static_str(ty) => parse_quote!(::jvm::__private::Interned),
                None => return None,
            };
            is_remapped = true;
            Some(wrapper)
        });
        if options.is_declared {
            is_remapped |= keep_bits(&mut unchecked);
        }
        Self { own, carried: type_check::behind(&unchecked), unchecked, is_remapped }
    }

    /// An expression of type `&Type`.
    pub fn description(&self) -> TokenStream {
        let carried = &self.carried;
        quote!(<#carried as ::jvm::__private::Crossing>::TYPE)
    }

    pub fn own_to_carried(&self, value: TokenStream) -> TokenStream {
        self.remap(value, &self.own, &self.carried)
    }

    pub fn carried_to_own(&self, value: TokenStream) -> TokenStream {
        self.remap(value, &self.carried, &self.own)
    }

    /// As `carried_to_own`, for an argument, whose borrows must not outlive its holder.
    pub fn argument_to_own(&self, value: TokenStream) -> TokenStream {
        if !self.is_remapped {
            return value;
        }
        let [from, to] = [&self.unchecked, &self.own].map(|ty| {
            let mut ty = ty.clone();
            Unifying(&parse_quote!('__held)).visit_type_mut(&mut ty);
            ty
        });
        quote!({
            let __remap: for<'__held> fn(#from, &'__held ()) -> #to =
                |__value, _| unsafe { ::jvm::__private::remap(__value) };
            __remap(#value, &())
        })
    }

    /// As `own_to_carried`, for a reference to the value.
    pub fn own_to_carried_ref(&self, reference: TokenStream) -> TokenStream {
        let Self { own, carried, .. } = self;
        self.remap(reference, &parse_quote!(&#own), &parse_quote!(&#carried))
    }

    fn remap(&self, value: TokenStream, from: &Type, to: &Type) -> TokenStream {
        if !self.is_remapped {
            return value;
        }
        quote!({
            let __value = #value;
            unsafe { ::jvm::__private::remap::<#from, #to>(__value) }
        })
    }
}

/// Wraps each unsigned integer that is not an array's element. Gives whether there was one.
fn keep_bits(ty: &mut Type) -> bool {
    let is_unsigned = |ty: &Type| ["u8", "u16", "u32", "usize"].iter().any(|it| is_named(ty, it));
    let mut found = false;
    rewrite(ty, |inner| {
        if is_unsigned(inner) {
            found = true;
            return Some(parse_quote!(::jvm::__private::Bits<#inner>));
        }
        let is_closed = match inner {
            Type::Slice(slice) => is_unsigned(&slice.elem),
            Type::Array(array) => is_unsigned(&array.elem),
            Type::Path(path) => match &*last_name(&path.path) {
                "Vec" => first_argument(&mut path.path.clone()).is_none_or(|it| is_unsigned(it)),
                name => !name.ends_with("Result") && !CONTAINERS.split(' ').any(|it| it == name),
            },
            _ => false,
        };
        is_closed.then(|| inner.clone())
    });
    found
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

/// Without parentheses, and the invisible groups that `macro_rules!` makes.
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
