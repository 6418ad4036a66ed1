//! The conversion of a value struct's or an enum's fields. A struct counts as one variant.

use ironjar_schema::glue::Operation;
use ironjar_schema::items::{self, Item, Label};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Fields, Generics, Ident, Member, Type, parse_quote};

use crate::attributes::{Options, name_of};
use crate::crossed::Crossed;
use crate::default_value::DefaultValue;
use crate::problems::Problems;
use crate::record::{Record, Role};
use crate::substitution::Position;
use crate::type_check::TypeCheck;
use crate::types;

struct Variant {
    label: Label,
    is_subtype: bool,
    /// `Self` or `Self::Name`.
    path: TokenStream,
    position: usize,
    fields: Vec<Field>,
    /// The fields that Java never sees, and that start as their default.
    skipped: Vec<(Member, Type)>,
}

struct Field {
    label: Label,
    member: Member,
    written: Type,
    ty: Crossed,
    /// With the name of its shim.
    default: Option<(DefaultValue, Ident)>,
}

/// Gives the `Defined` and `Shape` implementations.
pub fn implement(
    item: &mut DeriveInput,
    label: &Label,
    options: &Options,
    problems: &mut Problems,
) -> TokenStream {
    let (name, (_, arguments, _)) = (&item.ident, item.generics.split_for_impl());
    let self_ty: Type = parse_quote!(#name #arguments);
    let variants = read_variants(&mut item.data, &self_ty, label, options, problems);
    let is_enum = matches!(item.data, Data::Enum(_));
    let is_frozen = options.record.is_some();
    let shape = Shape { name: &label.rust_name, variants: &variants, is_enum, is_frozen };

    let (written, _, written_bounds) = item.generics.split_for_impl();
    let generics = crossing_generics(&item.generics, &self_ty, &variants);
    let (record, methods) = (shape.record(label, options, &generics), shape.methods());
    let defaults: TokenStream = (variants.iter().flat_map(|variant| &variant.fields))
        .filter_map(|field| {
            field.default.as_ref().map(|(it, name)| it.shim(name, &field.ty, &generics))
        })
        .collect();
    let (generics, _, bounds) = generics.split_for_impl();
    let is_generic = !item.generics.params.is_empty();
    let marker = is_generic.then(
        || quote!(Never(::core::convert::Infallible, ::core::marker::PhantomData<#self_ty>),),
    );
    let holders = variants.iter().map(|variant| {
        let (name, types) =
            (variant.holder(), variant.fields.iter().map(|field| field.ty.field_holder().0));
        quote!(#name(#(#types),*),)
    });
    let kind = if is_enum { quote!(Enum) } else { quote!(Value) };
    let mark = if is_frozen { quote!(Frozen) } else { quote!(Plain) };
    let mut type_check = TypeCheck::default();
    for field in variants.iter().flat_map(|variant| &variant.fields) {
        type_check.require_crossing(&field.ty.unchecked, &field.written);
    }
    let type_check = type_check.constant(&item.generics);
    quote! {
        #type_check
        #defaults

        pub enum __Fields #generics #bounds { #(#holders)* #marker }

        impl #written ::jvm::__private::Defined for #self_ty #written_bounds {
            const KIND: ::jvm::__private::Kind = ::jvm::__private::Kind::#kind;
            const MARK: ::jvm::__private::Mark = ::jvm::__private::Mark::#mark;
        }

        unsafe impl #generics ::jvm::__private::Shape for #self_ty #bounds {
            const DEFINITION: &'static [::jvm::__private::Record] = &[#record];

            type Fields = __Fields #arguments;

            #methods
        }
    }
}

fn read_variants(
    data: &mut Data,
    self_ty: &Type,
    label: &Label,
    outer: &Options,
    problems: &mut Problems,
) -> Vec<Variant> {
    let variants = match data {
        Data::Struct(data) => {
            let mut whole = Variant::new(label.clone(), quote!(Self), 0);
            whole.read_fields(&mut data.fields, self_ty, outer, problems);
            return vec![whole];
        }
        Data::Enum(data) => &mut data.variants,
        Data::Union(_) => unreachable!("unions are refused earlier"),
    };
    let variants = variants.iter_mut().zip(0..).map(|(source, position)| {
        let options = Options::take(&mut source.attrs, problems).inherit_shape(outer);
        options.only(&["name", "subtype", "skip"], "a variant", problems);
        if let Some(skip) = &options.skip {
            problems.add(skip, "Java needs a class for every variant that Rust can return; skip its fields instead");
        }
        let name = &source.ident;
        let mut variant = Variant::new(options.label(name_of(name), &source.attrs), quote!(Self::#name), position);
        variant.read_fields(&mut source.fields, self_ty, &options, problems);
        variant.is_subtype = options.subtype.is_some();
        if variant.is_subtype && (variant.fields.len() != 1 || !variant.skipped.is_empty()) {
            problems.add(name, "a `subtype` variant holds exactly one field, an exported enum");
        }
        if outer.java_enum.is_some() && !source.fields.is_empty() {
            problems.add(&source.fields, "the constants of a Java `enum` have no payload; remove `java_enum`");
        }
        variant
    });
    variants.collect()
}

/// The type's generics, with the bounds under which its fields can cross.
fn crossing_generics(written: &Generics, self_ty: &Type, variants: &[Variant]) -> Generics {
    let mut generics = written.clone();
    if written.params.is_empty() {
        return generics;
    }
    let names: Vec<&Ident> = written.type_params().map(|param| &param.ident).collect();
    let is_generic = |ty: &&Type| names.iter().any(|name| types::mentions(ty, name));
    let bounds = &mut generics.make_where_clause().predicates;
    bounds.push(parse_quote!(#self_ty: ::jvm::__private::Exported));
    names.iter().for_each(|name| bounds.push(parse_quote!(#name: 'static)));
    for variant in variants {
        for ty in variant.fields.iter().map(|field| &field.ty.unchecked).filter(is_generic) {
            bounds.push(parse_quote!(#ty: ::jvm::__private::Owned));
        }
        for ty in variant.skipped.iter().map(|(_, ty)| ty).filter(is_generic) {
            bounds.push(parse_quote!(#ty: ::core::default::Default));
        }
    }
    generics
}

impl Variant {
    fn new(label: Label, path: TokenStream, position: usize) -> Self {
        Self { label, is_subtype: false, path, position, fields: Vec::new(), skipped: Vec::new() }
    }

    fn read_fields(
        &mut self,
        fields: &mut Fields,
        self_ty: &Type,
        outer: &Options,
        problems: &mut Problems,
    ) {
        let members: Vec<Member> = fields.members().collect();
        for (field, member) in fields.iter_mut().zip(members) {
            let options = Options::take(&mut field.attrs, problems).inherit_shape(outer);
            options.only(&["name", "skip", "java", "default"], "a field", problems);
            let mut own = field.ty.clone();
            types::replace_self(&mut own, self_ty);
            if options.skip.is_some() {
                options.only(&["name", "skip", "java"], "a skipped field", problems);
                self.skipped.push((member, own));
                continue;
            }
            types::refuse_references(
                &own,
                |_| true,
                "Java cannot keep a borrow alive; make the field owned",
                problems,
            );
            let name = field.ident.as_ref().map_or_else(|| self.fields.len().to_string(), name_of);
            let (label, ty) =
                (options.label(name, &field.attrs), Crossed::at(Position::Field, own, &options));
            let shim = format_ident!("__java_default{}_{}", self.position, self.fields.len());
            let default = options.default.map(|it| (it.outside(Some(self_ty)), shim));
            self.fields.push(Field { label, member, written: field.ty.clone(), ty, default });
        }
    }

    fn holder(&self) -> Ident {
        format_ident!("V{}", self.position)
    }

    /// A variable for each field.
    fn variables(&self, prefix: &str) -> Vec<Ident> {
        (0..self.fields.len()).map(|index| format_ident!("__{prefix}{index}")).collect()
    }

    /// Binds `__field0` and so on, and `__skipped0` and so on.
    fn pattern(&self) -> (TokenStream, Vec<Ident>) {
        let skipped = (0..self.skipped.len()).map(|index| format_ident!("__skipped{index}"));
        let variables: Vec<Ident> = self.variables("field").into_iter().chain(skipped).collect();
        let members = self
            .fields
            .iter()
            .map(|field| &field.member)
            .chain(self.skipped.iter().map(|it| &it.0));
        let path = &self.path;
        (quote!(#path { #(#members: #variables),* }), variables)
    }

    /// A match arm that moves the fields out of `*__this`, which a type with `Drop` would not allow.
    fn dismantled(&self, also: TokenStream, body: TokenStream) -> TokenStream {
        let (pattern, variables) = self.pattern();
        quote!((#pattern, #also) => {
            #(let #variables = unsafe { ::core::ptr::read(#variables) };)*
            #body
        })
    }

    /// The word of each field, which is in its variable by value or else by reference.
    fn words(&self, is_owned: bool) -> Vec<TokenStream> {
        let words = self.fields.iter().zip(self.variables("field")).map(|(field, variable)| {
            let (method, value) = if is_owned {
                (quote!(give), field.ty.own_to_carried(quote!(#variable)))
            } else {
                (quote!(lend), field.ty.own_to_carried_ref(quote!(#variable)))
            };
            let carried = &field.ty.carried;
            quote!(<#carried as ::jvm::__private::Crossing>::#method(#value, __departure))
        });
        words.collect()
    }
}

struct Shape<'a> {
    name: &'a str,
    variants: &'a [Variant],
    is_enum: bool,
    is_frozen: bool,
}

impl Shape<'_> {
    fn record(&self, label: &Label, options: &Options, generics: &Generics) -> TokenStream {
        let mut record = Record::default();
        let variants = self.variants.iter().map(|variant| {
            let role = if variant.is_subtype { Role::Subtype } else { Role::Result };
            let fields = variant.fields.iter().map(|field| {
                let carried = &field.ty.carried;
                let ty = record.checked_type(
                    quote!(::jvm::__private::owned_type::<#carried>()),
                    role,
                    &field.written,
                );
                record.uses(&field.ty.unchecked);
                let default =
                    field.default.as_ref().map(|(_, name)| record.generic_shim(name, generics));
                items::Field { label: field.label.clone(), ty, default }
            });
            items::Variant {
                label: variant.label.clone(),
                fields: fields.collect(),
                is_subtype: variant.is_subtype,
            }
        });
        let mut variants: Vec<items::Variant> = variants.collect();
        record.finish(&if self.is_enum {
            Item::Enum(items::Enum {
                label: label.clone(),
                is_java_enum: options.java_enum.is_some(),
                variants,
            })
        } else {
            Item::Struct(variants.remove(0))
        })
    }

    fn glue(&self, abi: &str, operation: Operation, words: &[TokenStream]) -> TokenStream {
        let operation = operation.to_string();
        let (name, params) =
            (self.name, (0..words.len()).map(|index| format_ident!("word{index}")));
        quote!(
            ::jvm::__glue!(#abi #operation #name (<Self as ::jvm::__private::HasClass>::KEY #(, #params = #words)*))
        )
    }

    fn hold(&self, variant: &Variant) -> TokenStream {
        let (position, holder, this) = (variant.position, variant.holder(), [quote!(__word)]);
        let needs_cast = self.is_enum && !variant.fields.is_empty();
        let cast = needs_cast
            .then(|| self.glue("C-unwind", Operation::Variant(position), &this))
            .into_iter();
        let fields = variant.fields.iter().enumerate().map(|(index, field)| {
            let (carried, word) = (
                &field.ty.carried,
                self.glue("C", Operation::Get { variant: position, field: index }, &this),
            );
            let (_, gate) = field.ty.field_holder();
            quote!(#gate::wrap(<#carried as ::jvm::__private::Crossing>::hold(#word, __arrival)))
        });
        quote!({
            #(let __word = #cast;)*
            __Fields::#holder(#(#fields),*)
        })
    }

    fn take(variant: &Variant) -> TokenStream {
        let (path, holder, holders) =
            (&variant.path, variant.holder(), variant.variables("holder"));
        let fields = variant.fields.iter().zip(&holders).map(|(field, holder)| {
            let (member, carried, (_, gate)) = (&field.member, &field.ty.carried, field.ty.field_holder());
            let value = field.ty.carried_to_own(
                quote!(unsafe { <#carried as ::jvm::__private::Crossing>::take(#gate::holder_mut(#holder)) }),
            );
            quote!(#member: #value,)
        });
        let skipped = variant
            .skipped
            .iter()
            .map(|(member, ty)| quote!(#member: <#ty as ::core::default::Default>::default(),));
        quote!(__Fields::#holder(#(#holders),*) => #path { #(#fields)* #(#skipped)* },)
    }

    fn put_back(variant: &Variant) -> TokenStream {
        let (holder, holders) = (variant.holder(), variant.variables("holder"));
        let steps = variant.fields.iter().zip(variant.variables("field")).zip(&holders).map(|((field, variable), holder)| {
            let (carried, value) = (&field.ty.carried, field.ty.own_to_carried(quote!(#variable)));
            let (_, gate) = field.ty.field_holder();
            quote!(let __value = #value; unsafe { <#carried as ::jvm::__private::Crossing>::put_back(__value, #gate::holder_mut(#holder)) };)
        });
        variant.dismantled(quote!(__Fields::#holder(#(#holders),*)), quote!(#(#steps)*))
    }

    /// Converts every field before it stores any, so that a failure leaves no mix of old and new.
    fn write_back(&self, variant: &Variant) -> TokenStream {
        let (words, variables) = (variant.words(true), variant.variables("word"));
        let stores = variables.iter().enumerate().map(|(index, word)| {
            self.glue(
                "C",
                Operation::Set { variant: 0, field: index },
                &[quote!(__target), quote!(#word)],
            )
        });
        let arm = variant.dismantled(quote!(()), quote!(#(let #variables = #words;)* #(#stores;)*));
        quote! {
            fn write_back_fields(self, __target: ::jvm::__private::Word) {
                let __departure = &mut ::jvm::__private::Departure::default();
                match (&*::core::mem::ManuallyDrop::new(self), ()) { #arm }
            }
        }
    }

    fn methods(&self) -> TokenStream {
        let variants = self.variants;
        let holds = variants.iter().map(|variant| self.hold(variant));
        let hold = if self.is_enum {
            let positions = variants.iter().map(|variant| variant.position as u32);
            quote!(match ::jvm::__private::variant_index::<Self>(__word) {
                #(#positions => #holds,)*
                _ => ::jvm::__private::foreign_variant(__word),
            })
        } else {
            quote!(#(#holds)*)
        };
        let (takes, put_backs) =
            (variants.iter().map(Self::take), variants.iter().map(Self::put_back));
        let new = |variant: &Variant, is_owned| {
            self.glue("C", Operation::New(variant.position), &variant.words(is_owned))
        };
        let lends = variants.iter().map(|variant| {
            let ((pattern, _), new) = (variant.pattern(), new(variant, false));
            quote!(#pattern => #new,)
        });
        let gives =
            variants.iter().map(|variant| variant.dismantled(quote!(()), new(variant, true)));
        let write_back = (!self.is_enum && !self.is_frozen).then(|| self.write_back(&variants[0]));
        let otherwise = quote!(#[allow(unreachable_patterns)] _ => ::core::unreachable!(),);
        quote! {
            #[inline]
            fn hold_fields(__word: ::jvm::__private::Word, __arrival: &mut ::jvm::__private::Arrival) -> <Self as ::jvm::__private::Shape>::Fields {
                #hold
            }

            #[inline]
            unsafe fn take_fields(__fields: &mut <Self as ::jvm::__private::Shape>::Fields) -> Self {
                match __fields { #(#takes)* #otherwise }
            }

            #[inline]
            unsafe fn put_back_fields(self, __fields: &mut <Self as ::jvm::__private::Shape>::Fields) {
                match (&*::core::mem::ManuallyDrop::new(self), __fields) { #(#put_backs)* #otherwise }
            }

            #[inline]
            fn lend_fields(&self, __departure: &mut ::jvm::__private::Departure) -> ::jvm::__private::Word {
                match self { #(#lends)* #otherwise }
            }

            #[inline]
            fn give_fields(self, __departure: &mut ::jvm::__private::Departure) -> ::jvm::__private::Word {
                match (&*::core::mem::ManuallyDrop::new(self), ()) { #(#gives)* #otherwise }
            }

            #write_back
        }
    }
}
