//! The options of `#[jvm::export]`, and the other attributes that Java gets to see.

use ironjar_schema::items::{Accessor, Label};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::Parser;
use syn::{Attribute, FnArg, Generics, Ident, LitStr, Meta, Path, Token, Type};

use crate::default_value::DefaultValue;
use crate::problems::Problems;

const CHOICES: &str = "the options are `name`, `package`, `class`, `object`, `java_enum`, `transparent`, `record`, `open`, `getter`, `setter`, `map`, `java`, `constructor`, `this` and `service`";

#[derive(Default, Clone)]
pub struct Options {
    pub name: Option<LitStr>,
    pub package: Option<LitStr>,
    pub class: Option<LitStr>,
    pub java: Option<LitStr>,
    pub service: Option<LitStr>,
    pub constructor: Option<Path>,
    pub this: Option<Path>,
    pub object: Option<Path>,
    pub java_enum: Option<Path>,
    pub transparent: Option<Path>,
    pub record: Option<Path>,
    pub open: Option<Path>,
    pub getter: Option<Path>,
    pub setter: Option<Path>,
    pub default: Option<DefaultValue>,
    /// Those of a function's parameters, without `self`.
    pub params: Vec<Options>,
    /// The names of the type and const parameters that are in scope.
    pub generics: Vec<String>,
    /// Each foreign type with its `jvm::Mapping`.
    pub map: Vec<(Type, Type)>,
    pub skip: Option<Path>,
    pub subtype: Option<Path>,
    /// Only `cargo jvm` writes this, where it annotates a crate.
    pub inferred: Option<Path>,
    /// Whether an exact declaration decides the types, so that unsigned integers keep their bits.
    pub is_declared: bool,
    /// Whether the member has an `export` attribute of its own.
    pub is_explicit: bool,
}

impl Options {
    pub fn parse(tokens: TokenStream) -> syn::Result<Self> {
        let mut options = Self::default();
        options.add(tokens).map(|()| options)
    }

    fn add(&mut self, tokens: TokenStream) -> syn::Result<()> {
        let parser = syn::meta::parser(|option| {
            let flag = Some(option.path.clone());
            match &*option.path.to_token_stream().to_string() {
                "name" => self.name = Some(option.value()?.parse()?),
                "package" => self.package = Some(option.value()?.parse()?),
                "class" => self.class = Some(option.value()?.parse()?),
                "java" => self.java = Some(option.value()?.parse()?),
                "service" => self.service = Some(option.value()?.parse()?),
                "constructor" => self.constructor = flag,
                "this" => self.this = flag,
                "object" => self.object = flag,
                "java_enum" => self.java_enum = flag,
                "transparent" => self.transparent = flag,
                "record" => self.record = flag,
                "open" => self.open = flag,
                "getter" => self.getter = flag,
                "setter" => self.setter = flag,
                "default" => self.default = Some(DefaultValue::parse(&option)?),
                "skip" => self.skip = flag,
                "subtype" => self.subtype = flag,
                "inferred" => self.inferred = flag,
                "map" => {
                    let pairs;
                    syn::parenthesized!(pairs in option.input);
                    self.map.extend(pairs.parse_terminated(mapping, Token![,])?);
                }
                _ => return Err(option.error(format!("unknown option; {CHOICES}"))),
            }
            Ok(())
        });
        parser.parse2(tokens)?;
        self.is_declared = self.java.as_ref().is_some_and(|java| is_declaration(&java.value()));
        Ok(())
    }

    /// Removes our attributes from a member, and gives what they say.
    pub fn take(attributes: &mut Vec<Attribute>, problems: &mut Problems) -> Self {
        let mut options = Self::default();
        for attribute in attributes.extract_if(.., |attribute| own_name(attribute).is_some()) {
            let name = own_name(&attribute).expect("it was just found");
            let arguments = match &attribute.meta {
                Meta::List(list) => list.tokens.clone(),
                _ => TokenStream::new(),
            };
            let is_list = name == "export" || name == "jvm_export";
            options.is_explicit |= is_list;
            problems.ok(options.add(match name == "default" {
                _ if is_list => arguments,
                true => quote!(#name(#arguments)),
                false => name.to_token_stream(),
            }));
        }
        options
    }

    /// Removes our attributes from a function's parameters, and notes what they say.
    pub fn with_params(
        &self,
        source: &mut syn::Signature,
        allowed: &[&str],
        what: &str,
        problems: &mut Problems,
    ) -> Self {
        let mut params = Vec::new();
        for input in &mut source.inputs {
            let FnArg::Typed(typed) = input else { continue };
            let options = Self::take(&mut typed.attrs, problems);
            options.only(allowed, what, problems);
            if options.is_declared {
                problems.add(&options.java, "a parameter's `java` option has only annotations");
            }
            params.push(options);
        }
        Self { params, ..self.clone() }
    }

    pub fn with_generics(&self, generics: &Generics) -> Self {
        Self { generics: crate::types::param_names(generics), ..self.clone() }
    }

    /// Takes over what an enclosing item says of all its members.
    pub fn inherit(mut self, outer: &Self) -> Self {
        self.map.extend(outer.map.iter().cloned());
        self.inferred.clone_from(&outer.inferred);
        self.generics.clone_from(&outer.generics);
        self
    }

    /// As `inherit`, for a variant or a field, which is declared by its type.
    pub fn inherit_shape(self, outer: &Self) -> Self {
        Self { is_declared: outer.is_declared, ..self.inherit(outer) }
    }

    /// Reports each option that is given but not among `allowed`.
    pub fn only(&self, allowed: &[&str], what: &str, problems: &mut Problems) {
        let given = [
            ("name", self.name.to_token_stream()),
            ("package", self.package.to_token_stream()),
            ("class", self.class.to_token_stream()),
            ("java", self.java.to_token_stream()),
            ("service", self.service.to_token_stream()),
            ("constructor", self.constructor.to_token_stream()),
            ("this", self.this.to_token_stream()),
            ("object", self.object.to_token_stream()),
            ("java_enum", self.java_enum.to_token_stream()),
            ("transparent", self.transparent.to_token_stream()),
            ("record", self.record.to_token_stream()),
            ("open", self.open.to_token_stream()),
            ("getter", self.getter.to_token_stream()),
            ("setter", self.setter.to_token_stream()),
            ("default", self.default.to_token_stream()),
            ("skip", self.skip.to_token_stream()),
            ("subtype", self.subtype.to_token_stream()),
        ];
        for (option, at) in given {
            if !at.is_empty() && !allowed.contains(&option) {
                problems.add(at, &format!("`{option}` does not apply to {what}; remove it"));
            }
        }
    }

    pub fn label(&self, rust_name: String, attributes: &[Attribute]) -> Label {
        Label {
            rust_name,
            name: self.name.as_ref().map(LitStr::value),
            package: self.package.as_ref().map(LitStr::value),
            docs: docs(attributes),
            deprecated: attributes.iter().find_map(deprecation),
            java: self.java.as_ref().map(LitStr::value),
            service: self.service.as_ref().map(LitStr::value),
            is_constructor: self.constructor.is_some(),
            takes_this: self.this.is_some(),
            is_inferred: self.inferred.is_some(),
            is_record: self.record.is_some(),
            is_open: self.open.is_some(),
            accessor: (self.getter.as_ref().map(|_| Accessor::Getter))
                .or(self.setter.as_ref().map(|_| Accessor::Setter)),
            is_of_field: false,
        }
    }
}

/// Writes the options as `parse` reads them.
impl ToTokens for Options {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let [name, package, class, java, service] =
            [&self.name, &self.package, &self.class, &self.java, &self.service].map(Option::iter);
        let flags = [
            &self.object,
            &self.java_enum,
            &self.constructor,
            &self.this,
            &self.transparent,
            &self.record,
            &self.open,
            &self.getter,
            &self.setter,
            &self.skip,
            &self.subtype,
            &self.inferred,
        ]
        .into_iter()
        .flatten();
        let map = self.map.iter().map(|(foreign, mapping)| quote!(map(#foreign = #mapping)));
        let default = self.default.iter();
        tokens.extend(quote! {
            #(name = #name,)* #(package = #package,)* #(class = #class,)*
            #(java = #java,)* #(service = #service,)* #(#flags,)* #(#map,)* #(#default,)*
        });
    }
}

/// Whether a `java` option has more than annotations.
fn is_declaration(java: &str) -> bool {
    let (mut outside, mut depth, mut is_quoted) = (String::new(), 0, false);
    let mut characters = java.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '"' => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if !is_quoted => {
                depth -= 1;
                outside.push(' ');
            }
            _ if depth == 0 => outside.push(character),
            _ => {}
        }
    }
    outside.trim_end_matches(';').split_whitespace().any(|word| !word.starts_with('@'))
}

fn mapping(input: syn::parse::ParseStream<'_>) -> syn::Result<(Type, Type)> {
    let foreign = input.parse()?;
    if input.parse::<Token![=]>().is_err() {
        let message = "this needs a `jvm::Mapping`; write `map(Type = Mapping)`";
        return Err(syn::Error::new_spanned(foreign, message));
    }
    Ok((foreign, input.parse()?))
}

fn own_name(attribute: &Attribute) -> Option<&Ident> {
    let names: Vec<&Ident> = attribute.path().segments.iter().map(|part| &part.ident).collect();
    let name = match names[..] {
        // That is Rust's own, on a variant.
        [name] if name != "default" => name,
        [owner, name] if owner == "jvm" => name,
        _ => return None,
    };
    ["export", "skip", "subtype", "default", "jvm_export"]
        .iter()
        .any(|own| name == own)
        .then_some(name)
}

pub fn name_of(ident: &Ident) -> String {
    ident.unraw().to_string()
}

fn text_value(attribute: &Attribute) -> Option<String> {
    let value = attribute.meta.require_name_value().ok()?.value.to_token_stream();
    Some(syn::parse2::<LitStr>(value).ok()?.value())
}

fn docs(attributes: &[Attribute]) -> String {
    let texts = attributes.iter().filter(|it| it.path().is_ident("doc")).filter_map(text_value);
    let text = texts.collect::<Vec<_>>().join("\n");
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    let lines: Vec<&str> = text.lines().map(|line| &line[shared.min(indent(line))..]).collect();
    lines.join("\n").trim().to_owned()
}

fn deprecation(attribute: &Attribute) -> Option<String> {
    if !attribute.path().is_ident("deprecated") {
        return None;
    }
    let mut note = text_value(attribute).unwrap_or_default();
    // rustc reports a malformed one.
    _ = attribute.parse_nested_meta(|option| {
        let value = option.value()?.parse::<LitStr>()?.value();
        if option.path.is_ident("note") {
            note = value;
        }
        Ok(())
    });
    Some(note)
}
