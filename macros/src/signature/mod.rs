//! What a function takes and gives, in types that Java can supply.

mod asynchronous;
mod borrowing;
mod lambda;
mod opaque;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{
    FnArg, GenericParam, Generics, Lifetime, LitStr, Pat, PathArguments, ReceiverKind, ReturnType,
    Safety, Type, TypeParamBound, WherePredicate, parse_quote, parse_quote_spanned,
};

pub use self::asynchronous::{Asynchronous, Flavour};
use self::lambda::Lambda;
use self::opaque::{Lazy, stand_in};
use crate::attributes::{Options, name_of};
use crate::crossed::Crossed;
use crate::default_value::DefaultValue;
use crate::problems::Problems;
use crate::type_check::TypeCheck;
use crate::types;

pub struct Signature {
    pub receiver: Option<Param>,
    pub params: Vec<Param>,
    /// As Java gets it from Rust.
    pub result: Crossed,
    /// As Rust gets it from Java, which for a trait's method differs by not borrowing.
    pub written_result: Crossed,
    /// Where errors about the result point.
    pub result_source: TokenStream,
    /// Turns `__result`, which the function gave, into the type of `result`.
    pub adapted_result: TokenStream,
    /// Whether Java gets something that borrows from the arguments.
    pub is_lasting: bool,
    /// Whether the result has a lifetime argument, and so may be an object that borrows.
    pub may_give_borrower: bool,
    /// Whether the result is `&mut Self`. `adapted_result` then needs `__receiver` and `__word0`.
    pub is_chained: bool,
    /// Whether the function gives a future. The results above are then its output.
    pub is_async: bool,
}

#[derive(Clone)]
pub struct Param {
    pub name: String,
    pub ty: Crossed,
    pub source: TokenStream,
    /// What the function gets instead, where `ty` is a `Lambda`. It captures `__lambda`.
    pub closure: Option<TokenStream>,
    /// Whether it has a lifetime in common with another.
    pub is_tied: bool,
    pub default: Option<DefaultValue>,
    pub java: Option<String>,
}

impl Signature {
    /// `outer` are the generics of the enclosing `impl` block.
    pub fn read(
        source: &syn::Signature,
        self_ty: Option<&Type>,
        outer: &Generics,
        options: &Options,
        problems: &mut Problems,
    ) -> Self {
        check_qualifiers(source, problems);
        let lifetimes = source.generics.lifetimes().chain(outer.lifetimes());
        let lifetimes: Vec<Lifetime> = lifetimes.map(|param| param.lifetime.clone()).collect();
        let generics = stand_ins(source, problems);
        let resolved = |ty: &Type| {
            let mut ty = ty.clone();
            // A bound may mention another parameter.
            for (name, stand_in) in generics.iter().cycle().take(generics.len().pow(2)) {
                types::rewrite(&mut ty, |ty| types::is_named(ty, name).then(|| stand_in.clone()));
            }
            self_ty.inspect(|self_ty| types::replace_self(&mut ty, self_ty));
            ty
        };
        let concrete = |ty: &Type| {
            let mut ty = resolved(ty);
            types::elide(&mut ty, &lifetimes);
            ty
        };
        let inputs = source.inputs.iter().map(|input| match input {
            FnArg::Receiver(this) => resolved(&receiver_type(this)),
            FnArg::Typed(typed) => resolved(&typed.ty),
        });
        let ties = borrowing::ties(&Vec::from_iter(inputs), [outer, &source.generics]);

        let (mut receiver, mut params, mut borrows) = (None, Vec::new(), false);
        for (input, position) in source.inputs.iter().zip(0..) {
            let (name, written, tokens) = match input {
                FnArg::Receiver(this) if self_ty.is_none() => {
                    problems.add(this, "put `#[jvm::export]` on this method's `impl` block");
                    continue;
                }
                FnArg::Receiver(this) => {
                    ("self".into(), receiver_type(this), this.to_token_stream())
                }
                FnArg::Typed(typed) => {
                    let name = match &*typed.pat {
                        Pat::Ident(binding) => name_of(&binding.ident),
                        _ => format!("arg{position}"),
                    };
                    (name, Type::clone(&typed.ty), typed.ty.to_token_stream())
                }
            };
            types::refuse_references(
                &written,
                |lifetime| lifetime.is_some_and(types::is_static),
                "what Java passes lasts only for the call; drop `'static`, or take an owned value",
                problems,
            );
            let mut ty = concrete(&written);
            types::rewrite(&mut ty, |inner| match inner {
                Type::ImplTrait(opaque) => {
                    Some(stand_in(&Vec::from_iter(&opaque.bounds), inner, problems))
                }
                _ => None,
            });
            refuse_borrowed_yields(&ty, problems);
            borrows |= may_borrow(&ty);
            let (ty, closure) = match Lambda::find(source, &written, &ty, options) {
                // No mapping applies to `self`.
                _ if matches!(input, FnArg::Receiver(_)) => (Crossed::unmapped(ty), None),
                Some(Lambda { ty, closure }) => (Crossed::unmapped(ty), Some(closure)),
                None => (Crossed::new(ty, options), None),
            };
            let own = options.params.get(params.len()).filter(|_| matches!(input, FnArg::Typed(_)));
            let default = own.and_then(|it| it.default.clone()).map(|it| it.outside(self_ty));
            if let (Some(default), Some(_)) = (&default, &closure) {
                problems.add(
                    default,
                    "an `impl Fn` can have no default; take an `Option<Box<dyn Fn>>`",
                );
            }
            let java = own.and_then(|it| it.java.as_ref()).map(LitStr::value);
            let param =
                Param { name, ty, source: tokens, closure, is_tied: ties[position], default, java };
            match input {
                FnArg::Receiver(_) => receiver = Some(param),
                FnArg::Typed(_) => params.push(param),
            }
        }

        let (written, result_source) = match &source.output {
            ReturnType::Type(_, ty) if !matches!(**ty, Type::Never(_)) => {
                (concrete(ty), ty.to_token_stream())
            }
            _ => (parse_quote!(()), source.ident.to_token_stream()),
        };
        let future = match source.asyncness {
            Some(_) => Some(Asynchronous::future_of(written.clone())),
            None => Asynchronous::find(&written).filter(|it| it.flavour == Flavour::Future),
        };
        let (is_async, future_borrows) =
            (future.is_some(), borrows && future.as_ref().is_some_and(|it| it.may_borrow));
        let written = future.map_or(written, |future| future.yielded);
        let written_result = Crossed::new(written.clone(), options);
        let chained = (receiver.as_ref().filter(|_| !is_async))
            .and_then(|this: &Param| borrowing::chained(&written, &quote!(__result), &this.ty.own));
        let is_chained = chained.is_some();
        let may_give_borrower = !is_chained && borrowing::has_lifetime_argument(&written);
        let lazy = chained.or_else(|| Lazy::find(&written, &quote!(__result), borrows, problems));
        let Lazy { ty, value, is_lasting } =
            lazy.unwrap_or(Lazy { ty: written, value: quote!(__result), is_lasting: false });
        types::walk(&ty, |inner| {
            if let Type::ImplTrait(_) = inner {
                problems.add(inner, "`impl` cannot be exported this deep; use `Box<dyn ..>`");
            }
            true
        });
        let result = Crossed::new(ty, options);
        Self {
            receiver,
            params,
            result,
            written_result,
            result_source,
            adapted_result: value,
            is_lasting: is_lasting || future_borrows,
            may_give_borrower,
            is_chained,
            is_async,
        }
    }

    /// It leaves out the receiver, whose class its owner checks.
    pub fn type_check(&self) -> TypeCheck {
        let mut type_check = TypeCheck::default();
        self.params
            .iter()
            .for_each(|param| type_check.require_crossing(&param.ty.unchecked, &param.source));
        type_check.require_result(&self.result.unchecked, &self.result_source);
        type_check
    }

    /// An expression of type `&Type`, whose kind is `Result`.
    pub fn result_description(&self) -> TokenStream {
        let (carried, error) = (&self.result.carried, self.error_probe());
        let of = |kind, args| quote!(const { &::jvm::__private::Type::of(::jvm::__private::Kind::#kind, &[#args]) });
        let outcome = of(
            quote!(Result),
            quote! {
                <<#carried as ::jvm::__private::Outcome>::Value as ::jvm::__private::Crossing>::TYPE,
                #error::ERROR,
            },
        );
        if !self.is_async {
            return outcome;
        }
        let (future, no_error) = (of(quote!(Future), outcome), of(quote!(Unit), quote!()));
        of(quote!(Result), quote!(#future, #no_error))
    }

    /// The throwable for the result's error, which is `error`.
    pub fn throwable(&self, error: TokenStream) -> TokenStream {
        let (probe, carried) = (self.error_probe(), &self.result.carried);
        let traits =
            quote!(::jvm::__private::Traits::<<#carried as ::jvm::__private::Outcome>::Error>);
        let source = quote!(#traits::SOURCE.or(#traits::SOURCE_OF_TARGET));
        quote::quote_spanned!(self.result_source.span()=> #probe::into_throwable(#error, #source))
    }

    /// The type whose items convert the result's error.
    pub fn error_probe(&self) -> TokenStream {
        let carried = &self.result.carried;
        quote::quote_spanned! {self.result_source.span()=>
            ::jvm::__private::ErrorOf::<<#carried as ::jvm::__private::Outcome>::Error>
        }
    }
}

fn check_qualifiers(source: &syn::Signature, problems: &mut Problems) {
    if let Safety::Unsafe(token) = &source.safety {
        let message = "Java cannot keep the contract of an `unsafe fn`; export a safe wrapper";
        problems.add(token, message);
    }
}

fn receiver_type(receiver: &syn::Receiver) -> Type {
    match &receiver.kind {
        ReceiverKind::Reference(_, _, mutability) => {
            parse_quote_spanned!(receiver.span()=> &#mutability Self)
        }
        ReceiverKind::Typed(_, ty) => Type::clone(ty),
        _ => parse_quote_spanned!(receiver.span()=> Self),
    }
}

/// A type parameter with bounds is the same as `impl` with them.
fn stand_ins(source: &syn::Signature, problems: &mut Problems) -> Vec<(String, Type)> {
    let clauses = source.generics.where_clause.iter().flat_map(|clause| &clause.predicates);
    let mut stand_ins = Vec::new();
    for param in &source.generics.params {
        match param {
            GenericParam::Type(param) => {
                let name = param.ident.to_string();
                let more = clauses.clone().filter_map(|clause| match clause {
                    WherePredicate::Type(it) if types::is_named(&it.bounded_ty, &name) => {
                        Some(&it.bounds)
                    }
                    _ => None,
                });
                let bounds: Vec<&TypeParamBound> =
                    param.bounds.iter().chain(more.flatten()).collect();
                stand_ins.push((name, stand_in(&bounds, &param.ident, problems)));
            }
            GenericParam::Const(param) => problems.add(
                &param.ident,
                "Java has no const parameters; export a wrapper for each value that it needs",
            ),
            GenericParam::Lifetime(_) => {}
        }
    }
    stand_ins
}

/// A lambda or an iterator from Java has nothing that its results could borrow from.
fn refuse_borrowed_yields(ty: &Type, problems: &mut Problems) {
    types::walk(ty, |inner| {
        let Type::TraitObject(object) = inner else { return true };
        for bound in types::principals(&object.bounds) {
            let mut path = bound.path.clone();
            let yielded = match bound.path.segments.last().map(|last| &last.arguments) {
                Some(PathArguments::Parenthesized(list)) => match &list.output {
                    ReturnType::Type(_, result) => Some(&**result),
                    ReturnType::Default => None,
                },
                _ => types::first_argument(&mut path).map(|item| &*item),
            };
            let message =
                "Java has nothing to lend here; use an owned type, such as `String` for `&str`";
            yielded.inspect(|ty| types::refuse_references(ty, |_| true, message, problems));
        }
        true
    });
}

fn may_borrow(ty: &Type) -> bool {
    let mut found = false;
    types::walk(ty, |inner| {
        found |= matches!(inner, Type::Reference(_)) && !types::is_static_str(inner);
        !matches!(inner, Type::TraitObject(_) | Type::FnPtr(_))
    });
    found || ty.to_token_stream().to_string().contains("'_")
}
