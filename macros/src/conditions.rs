//! Applies `cfg` and `cfg_attr` inside an item, which rustc does only after an attribute has run.
//!
//! It does apply those on the item itself first. So the item goes back to rustc with each inner
//! predicate in a `cfg_attr`, and returns with a mark for each that holds.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Item, LitInt, Meta, parse_quote};

const MARK: &str = "jvm_holds";

/// Applies the conditions if rustc has answered, and else gives the attributes that ask it.
pub fn apply(item: &mut Item) -> Option<TokenStream> {
    let mut marks = Marks(None);
    marks.visit_item_mut(item);
    let marks = marks.0.unwrap_or_default();
    let mut asking = Applying { predicates: Vec::new(), holding: None };
    asking.visit_item_mut(&mut item.clone());
    let predicates = asking.predicates;
    if predicates.is_empty() {
        return None;
    }
    if marks.is_empty() {
        // The last always holds, and tells that rustc has answered.
        let all = predicates.into_iter().chain([quote!(all())]).zip(0_usize..);
        return Some(
            all.map(|(it, number)| quote!(#[cfg_attr(#it, jvm_holds(#number))])).collect(),
        );
    }
    Applying { predicates, holding: Some(marks) }.visit_item_mut(item);
    None
}

/// Takes the marks out of the first attributes that it meets.
struct Marks(Option<Vec<usize>>);

impl VisitMut for Marks {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        self.0.get_or_insert_with(|| {
            let marks = attributes.extract_if(.., |it| it.path().is_ident(MARK));
            marks.filter_map(|it| it.parse_args::<LitInt>().ok()?.base10_parse().ok()).collect()
        });
    }

    fn visit_block_mut(&mut self, _: &mut syn::Block) {}
}

/// Tells whether the first attributes that it meets still have a `cfg`, which is then a false one.
struct LeftOut(Option<bool>);

impl VisitMut for LeftOut {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        self.0.get_or_insert_with(|| attributes.iter().any(|it| it.path().is_ident("cfg")));
    }

    fn visit_block_mut(&mut self, _: &mut syn::Block) {}
}

fn is_kept<T>(node: &mut T, visit: fn(&mut LeftOut, &mut T)) -> bool {
    let mut left_out = LeftOut(None);
    visit(&mut left_out, node);
    left_out.0 != Some(true)
}

fn retain<T, P: Default>(list: &mut Punctuated<T, P>, visit: fn(&mut LeftOut, &mut T)) {
    if !list.iter_mut().all(|node| is_kept(node, visit)) {
        let nodes = std::mem::take(list).into_iter();
        *list = nodes.filter_map(|mut node| is_kept(&mut node, visit).then_some(node)).collect();
    }
}

struct Applying {
    predicates: Vec<TokenStream>,
    /// The positions of those that hold. Without them, it lists all that it meets.
    holding: Option<Vec<usize>>,
}

impl Applying {
    fn holds(&mut self, predicate: TokenStream) -> bool {
        let text = predicate.to_string();
        let position = self.predicates.iter().position(|known| known.to_string() == text);
        self.predicates.extend(position.is_none().then_some(predicate));
        self.holding.as_ref().is_none_or(|all| position.is_some_and(|it| all.contains(&it)))
    }

    fn expand(&mut self, attribute: Attribute, into: &mut Vec<Attribute>) {
        let is_condition = ["cfg", "cfg_attr"].iter().any(|name| attribute.path().is_ident(name));
        let (Meta::List(list), true) = (&attribute.meta, is_condition) else {
            return into.push(attribute);
        };
        let tokens = Vec::from_iter(list.tokens.clone());
        let is_comma =
            |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ',');
        let mut parts =
            tokens.split(is_comma).map(|part| TokenStream::from_iter(part.iter().cloned()));
        if self.holds(parts.next().unwrap_or_default()) {
            for part in parts.filter(|part| !part.is_empty()) {
                match syn::parse2(part.clone()) {
                    Ok(meta) => self.expand(Attribute { meta, ..attribute.clone() }, into),
                    // rustc reports what is malformed.
                    Err(_) => into.push(parse_quote!(#[cfg_attr(all(), #part)])),
                }
            }
        } else if attribute.path().is_ident("cfg") {
            into.push(attribute);
        }
    }
}

impl VisitMut for Applying {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        std::mem::take(attributes).into_iter().for_each(|it| self.expand(it, attributes));
    }

    // Java sees nothing of these.
    fn visit_block_mut(&mut self, _: &mut syn::Block) {}

    fn visit_expr_mut(&mut self, _: &mut syn::Expr) {}

    fn visit_item_mod_mut(&mut self, module: &mut syn::ItemMod) {
        visit_mut::visit_item_mod_mut(self, module);
        if let Some((_, items)) = &mut module.content {
            items.retain_mut(|item| is_kept(item, LeftOut::visit_item_mut));
        }
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        visit_mut::visit_item_impl_mut(self, block);
        block.items.retain_mut(|item| is_kept(item, LeftOut::visit_impl_item_mut));
    }

    fn visit_item_trait_mut(&mut self, definition: &mut syn::ItemTrait) {
        visit_mut::visit_item_trait_mut(self, definition);
        definition.items.retain_mut(|item| is_kept(item, LeftOut::visit_trait_item_mut));
    }

    fn visit_signature_mut(&mut self, signature: &mut syn::Signature) {
        visit_mut::visit_signature_mut(self, signature);
        retain(&mut signature.inputs, LeftOut::visit_fn_arg_mut);
    }

    fn visit_generics_mut(&mut self, generics: &mut syn::Generics) {
        visit_mut::visit_generics_mut(self, generics);
        retain(&mut generics.params, LeftOut::visit_generic_param_mut);
    }
}
