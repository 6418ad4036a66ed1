//! The function that overloads share, and the trait by which it finds the one for its arguments.
//!
//! The trait is implemented for the arguments, once for each overload. Its last parameter, which
//! rustc infers, keeps those implementations apart.

use ironjar_java_model::JvmType;
use ironjar_java_model::resolve::Owner;
use ironjar_schema::name_key;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::member::{Arity, Block, ParamType, param_names};
use super::parts::Part;
use super::types::{Writer, angled, primitive};
use crate::api::{Choice, Kind, Member, Overloads, Sort, Value, java_spelling};
use crate::identifiers::ident;

/// How many overloads an error lists.
const MOST_LISTED: usize = 16;

impl Writer<'_> {
    pub fn block_of_overloads(&self, overloads: &Overloads) -> Block {
        let mut blocks = overloads.members().map(|member| self.block_of(member));
        let first = blocks.next().unwrap_or(Block::Erased);
        if blocks.all(|block| block == first) { first } else { Block::Erased }
    }

    pub fn shared_function(&self, index: usize, overloads: &Overloads) -> TokenStream {
        if let Some(only) = only_member(overloads) {
            return self.member(&only);
        }
        let first = &overloads.choices[0].member;
        let names = match overloads.arity() {
            Some(_) => param_names(&first.params),
            None => vec![ident("arguments")],
        };
        let (types, pick) = (self.argument_variables(names.len()), self.new_variable("Pick"));
        let (arguments, values) = (tuple(&types), tuple(&names));
        let chooser = self.chooser(index, overloads, quote!(()), pick.to_token_stream());
        let (output, bound) = match self.common_output(overloads) {
            Some(output) => {
                let (name, variables) = (self.trait_name(index), self.trait_variables(overloads));
                (output.clone(), quote!(#name<#(#variables,)* (), #pick, Output = #output>))
            }
            None => (quote!(<#arguments as #chooser>::Output), chooser.clone()),
        };
        let (this, object) = match overloads.is_static {
            true => (None, None),
            false if self.is_root() => (Some(quote!(&self,)), Some(quote!(self,))),
            false => (Some(quote!(&self,)), Some(quote!(&self.object,))),
        };
        let (name, result) = (ident(&overloads.name), self.outcome(first, output));
        let tuples = if overloads.arity().is_some() { "" } else { " Several go as a tuple." };
        let summary = format!(" Calls the overload that fits the arguments.{tuples}");
        let list = overloads.members().map(|member| format!(" - {}", listed(member)));
        let deprecated =
            overloads.members().all(|it| it.deprecation.is_some()).then(|| quote!(#[deprecated]));
        quote! {
            #[doc = #summary]
            #(#[doc = #list])*
            #deprecated
            #[inline]
            pub fn #name<#(#types,)* #pick>(#this #(#names: #types),*) -> #result
            where #arguments: #bound
            {
                <#arguments as #chooser>::call(#object #values)
            }
        }
    }

    pub fn overload_traits(&self) -> Vec<Part> {
        let all = self.declared.overloads().iter().enumerate();
        let parts = all.filter(|(_, it)| only_member(it).is_none()).map(|(index, overloads)| {
            let writer = if overloads.is_static { self.clone() } else { self.for_instances() };
            self.items(&[&overloads.name], writer.overload_trait(index, overloads))
        });
        parts.collect()
    }

    fn overload_trait(&self, index: usize, overloads: &Overloads) -> TokenStream {
        let (name, variables) = (self.trait_name(index), self.trait_variables(overloads));
        let [group, pick] = ["Group", "Pick"].map(|name| self.new_variable(name));
        let signature = self.call_signature(overloads);
        // Braces would be placeholders.
        let escaped = |text: String| text.replace('{', "{{").replace('}', "}}");
        let own = escaped(format!("{}::{}", self.declared.name, overloads.name));
        let message = format!("no overload of `{own}` takes `{{Self}}`");
        let notes = overloads.members().take(MOST_LISTED).map(|member| escaped(listed(member)));

        let outputs: Vec<TokenStream> = overloads
            .choices
            .iter()
            .map(|it| self.writer_for(overloads, &it.member).output_of(&it.member))
            .collect();
        let groups = groups(overloads, &outputs);
        let implementations = overloads.choices.iter().enumerate().map(|(number, choice)| {
            let writer = self.writer_for(overloads, &choice.member);
            writer.implementation(index, overloads, choice, [Some(number), groups[number]])
        });
        let leaders = (0..groups.len()).filter(|&number| groups[number] == Some(number));
        let forwarders = leaders.map(|it| self.group_forwarder(index, overloads, it, &outputs[it]));
        quote! {
            #[doc(hidden)]
            #[diagnostic::on_unimplemented(message = #message, label = "no overload fits" #(, note = #notes)*)]
            pub trait #name<#(#variables,)* #group, #pick> {
                type Output;
                #signature;
            }
            #(#implementations)*
            #(#forwarders)*
        }
    }

    /// `numbers` are those of the choice and of its group.
    fn implementation(
        &self,
        index: usize,
        overloads: &Overloads,
        choice: &Choice,
        numbers: [Option<usize>; 2],
    ) -> TokenStream {
        let (member, params) = (&choice.member, self.params(&choice.member, Arity::Full));
        let values: Vec<Ident> =
            (0..member.params.len()).map(|it| format_ident!("__{it}")).collect();
        let (mut bounded, mut types, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for (position, variable) in self.argument_variables(values.len()).into_iter().enumerate() {
            let (leaves_out, value) = (&choice.leaves_out[position], &values[position]);
            let bound =
                match (&params.types[position], widened(&member.params[position], leaves_out)) {
                    (ParamType::Exact(_), Some(ty)) => {
                        let widens = self.support("Widens");
                        steps.push(quote!(let #value: #ty = #widens::widen(#value);));
                        quote!(#widens<#ty>)
                    }
                    (ParamType::Exact(ty), None) => {
                        types.push(ty.clone());
                        continue;
                    }
                    (ParamType::Bounded(bound), _) => bound.clone(),
                };
            let sorts = leaves_out.iter().map(|sort| self.unlike(sort));
            bounded.push(quote!(#variable: #bound #(+ #sorts)*));
            types.push(variable.into_token_stream());
        }
        let own: Vec<Ident> = self
            .method_variables
            .iter()
            .filter(|it| !self.class_variables.contains(it))
            .cloned()
            .collect();
        let generics = (self.bounded_trait_variables(overloads).into_iter())
            .chain(self.bounded(&own))
            .chain(params.forms.iter().map(ToTokens::to_token_stream))
            .chain(bounded);
        let ([number, group], forms) = (numbers.map(|number| self.marker(number)), &params.forms);
        let chooser =
            self.chooser(index, overloads, group, quote!((#number, #(#own,)* #(#forms,)*)));
        let (generics, arguments, values) = (angled(generics), tuple(&types), tuple(&values));
        let (output, signature) = (self.output_of(member), self.call_signature(overloads));
        let body = self.narrowest_call(choice, &types, &params.types, &values);
        quote! {
            #[diagnostic::do_not_recommend]
            impl #generics #chooser for #arguments {
                type Output = #output;
                #[inline]
                #signature { let #values = __arguments; #(#steps)* #body }
            }
        }
    }

    fn narrowest_call(
        &self,
        choice: &Choice,
        types: &[TokenStream],
        declared: &[ParamType],
        values: &TokenStream,
    ) -> TokenStream {
        let call = |member: &Member| {
            let mut params = self.params(member, Arity::Full);
            if !member.is_static {
                params.passed[0] = quote!(object __object);
            }
            let (names, body) = (tuple(&param_names(&member.params)), self.body(member, &params));
            quote!(let #names = #values; #body)
        };
        let widest = call(&choice.member);
        if choice.narrower.is_empty() {
            return widest;
        }
        let [narrowest, has_class] = ["narrowest", "has_class"].map(|name| self.support(name));
        let candidates = choice.narrower.iter().enumerate().map(|(index, narrower)| {
            let tests = narrower.classes.iter().map(|(position, class)| {
                let (ParamType::Bounded(bound) | ParamType::Exact(bound)) = &declared[*position];
                let (ty, key) = (&types[*position], Literal::u64_unsuffixed(name_key(class)));
                quote!(#has_class(<#ty as #bound>::CLASSES, #key))
            });
            let beats = narrower.beats.iter().chain([&index]).fold(1, |bits, it| bits | 2 << it);
            let beats = Literal::u64_unsuffixed(beats);
            quote!((#(#tests)&&*, #beats))
        });
        let numbers = (1..).map(Literal::usize_unsuffixed);
        let calls = choice.narrower.iter().map(|narrower| call(&narrower.member));
        quote! {
            match const { #narrowest(&[(true, 1), #(#candidates),*]) } {
                #(#numbers => { #calls })*
                _ => { #widest }
            }
        }
    }

    fn group_forwarder(
        &self,
        index: usize,
        overloads: &Overloads,
        number: usize,
        output: &TokenStream,
    ) -> TokenStream {
        let [arguments, pick] = ["Arguments", "Pick"].map(|name| self.new_variable(name));
        let (name, variables) = (self.trait_name(index), self.trait_variables(overloads));
        let (bounded, group) = (self.bounded_trait_variables(overloads), self.marker(Some(number)));
        let outer = self.chooser(index, overloads, quote!(()), quote!((#group, #pick)));
        let inner = self.chooser(index, overloads, group.clone(), pick.to_token_stream());
        let (signature, object) =
            (self.call_signature(overloads), (!overloads.is_static).then(|| quote!(__object,)));
        quote! {
            #[diagnostic::do_not_recommend]
            impl<#(#bounded,)* #pick, #arguments> #outer for #arguments
            where #arguments: #name<#(#variables,)* #group, #pick, Output = #output>
            {
                type Output = #output;
                #[inline]
                #signature { <Self as #inner>::call(#object __arguments) }
            }
        }
    }

    fn call_signature(&self, overloads: &Overloads) -> TokenStream {
        let object = self.support("Object");
        let object = (!overloads.is_static).then(|| quote!(__object: &#object,));
        let result = self.outcome(&overloads.choices[0].member, quote!(Self::Output));
        quote!(fn call(#object __arguments: Self) -> #result)
    }

    fn trait_name(&self, index: usize) -> Ident {
        format_ident!("__{index}_{}", self.declared.name.trim_start_matches("r#"))
    }

    fn trait_variables(&self, overloads: &Overloads) -> &[Ident] {
        if self.block_of_overloads(overloads) == Block::Erased {
            &[]
        } else {
            &self.class_variables
        }
    }

    fn bounded_trait_variables(&self, overloads: &Overloads) -> Vec<TokenStream> {
        let mut bounded = self.bounded_class_variables();
        bounded.truncate(self.trait_variables(overloads).len());
        bounded
    }

    fn chooser(
        &self,
        index: usize,
        overloads: &Overloads,
        group: TokenStream,
        pick: TokenStream,
    ) -> TokenStream {
        let (name, variables) = (self.trait_name(index), self.trait_variables(overloads));
        quote!(#name<#(#variables,)* #group, #pick>)
    }

    fn marker(&self, number: Option<usize>) -> TokenStream {
        let id = self.support("Id");
        number.map(Literal::usize_unsuffixed).map_or(quote!(()), |number| quote!(#id<#number>))
    }

    /// A static method's type parameters are its class's, if all the overloads have as many.
    fn writer_for(&self, overloads: &Overloads, member: &Member) -> Self {
        let mut writer = self.generic_over(&member.type_params);
        if member.is_method() && self.block_of_overloads(overloads) == Block::Generic {
            writer.method_variables.clone_from(&self.class_variables);
        }
        writer
    }

    fn output_of(&self, member: &Member) -> TokenStream {
        match member.kind {
            Kind::Constructor => self.own_type(),
            _ => self.received(member.result.as_ref()),
        }
    }

    /// Where it is known before the overload is, rustc can go on from it.
    fn common_output(&self, overloads: &Overloads) -> Option<TokenStream> {
        let mut outputs = overloads.choices.iter().map(|Choice { member, .. }| {
            let writer = self.writer_for(overloads, member);
            let is_tied = writer.method_variables == self.class_variables;
            (is_tied || !has_generic_result(member)).then(|| writer.output_of(member))
        });
        let first = outputs.next()??;
        let text = first.to_string();
        outputs.all(|output| output.is_some_and(|it| it.to_string() == text)).then_some(first)
    }

    fn argument_variables(&self, count: usize) -> Vec<Ident> {
        (1..=count).map(|number| self.new_variable(&format!("A{number}_"))).collect()
    }

    fn unlike(&self, sort: &Sort) -> TokenStream {
        let letter = |sort: &Sort| match sort {
            Sort::Primitive(ty) => ty.to_string().chars().next().unwrap_or_default(),
            Sort::Integer => 'N',
            Sort::Text => 'T',
            Sort::Tuple => '(',
            Sort::Elements(_) | Sort::Sequence => '[',
        };
        let (family, letter) = match sort {
            Sort::Elements(element) => ("SortOfElements", letter(element)),
            _ => ("Sort", letter(sort)),
        };
        let (unlike, family) = (self.support("Unlike"), self.support(family));
        quote!(#unlike<#family<#letter>>)
    }
}

/// The one overload that has the name, which is then a plain function.
fn only_member(overloads: &Overloads) -> Option<Member> {
    let mut members = overloads.members();
    let only = members.next().filter(|_| members.next().is_none())?;
    let mut member = Member { names: vec![overloads.name.clone()], ..only.clone() };
    member.kotlin.short_names.clear();
    Some(member)
}

/// For each choice, the first of those with its result, if a literal may leave several of them open.
/// rustc then finds the group, and so the result, before it finds the overload.
fn groups(overloads: &Overloads, outputs: &[TokenStream]) -> Vec<Option<usize>> {
    let outputs: Vec<String> = outputs.iter().map(TokenStream::to_string).collect();
    let members: Vec<&Member> = overloads.choices.iter().map(|choice| &choice.member).collect();
    let is_common = outputs.iter().all(|output| *output == outputs[0]);
    let group = |index: usize| {
        let alike: Vec<usize> =
            (0..outputs.len()).filter(|&it| outputs[it] == outputs[index]).collect();
        let takes_numbers = |&it: &usize| members[it].params.iter().any(|it| it.ty.is_primitive());
        let is_needed = !is_common && alike.len() > 1 && alike.iter().any(takes_numbers);
        (is_needed && !alike.iter().any(|&it| has_generic_result(members[it]))).then_some(alike[0])
    };
    (0..outputs.len()).map(group).collect()
}

fn has_generic_result(member: &Member) -> bool {
    let mut is_generic = false;
    if let Some(result) = &member.result {
        result.ty.walk(&mut |ty| {
            is_generic |= ty.as_variable().is_some_and(|it| it.owner == Owner::Method)
        });
    }
    is_generic
}

/// The primitive that the parameter is, if narrower ones pass for it too.
fn widened(param: &Value, leaves_out: &[Sort]) -> Option<Ident> {
    let ty: &JvmType = param.ty.as_primitive()?;
    let widens =
        |sort: &Sort| sort.rank(ty).is_some_and(|rank| rank > 0) && !leaves_out.contains(sort);
    Sort::all().iter().any(widens).then(|| primitive(ty))
}

fn listed(member: &Member) -> String {
    let suffixed = member.names.last().map_or("", String::as_str);
    format!("`{}` is `{suffixed}`", java_spelling(member))
}

/// One item is no tuple.
fn tuple(items: &[impl ToTokens]) -> TokenStream {
    match items {
        [only] => only.to_token_stream(),
        _ => quote!((#(#items),*)),
    }
}
