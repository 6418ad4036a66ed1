//! What a class reaches through `Deref`.

use rustc_hash::FxHashMap;

use super::{Ancestor, Api, Member, Overloads};

/// `Object`'s methods for monitors. That a class has its own `notify(Event)` is no overloading.
const NEVER_OVERLOADED: [&str; 2] = ["notify", "wait"];

/// A member, and its class.
type Found<'a> = (&'a Member, &'a Ancestor);

#[derive(Default)]
pub struct Inherited<'a> {
    /// What each Rust name leads to.
    by_name: FxHashMap<&'a str, Found<'a>>,
    by_java_name: FxHashMap<&'a str, Vec<Found<'a>>>,
    /// The names that an earlier ancestor has for overloads of its own.
    hidden: Vec<(&'a str, Found<'a>)>,
}

impl<'a> Inherited<'a> {
    /// The ancestors come in the order of the search.
    pub fn new(ancestors: impl Iterator<Item = (&'a Api, &'a Ancestor)>) -> Self {
        let mut inherited = Self::default();
        let mut shared: FxHashMap<&str, (&Overloads, &Ancestor)> = FxHashMap::default();
        for (api, ancestor) in ancestors {
            for member in api.members.iter().filter(|member| !member.is_static) {
                for name in &member.names {
                    let hides = |(overloads, owner): &(&Overloads, &Ancestor)| {
                        let member = member.repeated_from(ancestor);
                        !overloads.members().any(|it| member.overrides(it, &owner.args))
                    };
                    if !inherited.by_name.contains_key(&**name)
                        && shared.get(&**name).is_some_and(hides)
                    {
                        inherited.hidden.push((name, (member, ancestor)));
                    }
                    inherited.by_name.entry(name).or_insert((member, ancestor));
                }
                if is_public_method(member) && !NEVER_OVERLOADED.contains(&&*member.java_name) {
                    inherited
                        .by_java_name
                        .entry(&member.java_name)
                        .or_default()
                        .push((member, ancestor));
                }
            }
            for overloads in api.overloads.iter().filter(|it| !it.is_static) {
                shared.entry(&overloads.name).or_insert((overloads, ancestor));
            }
        }
        inherited
    }

    /// What a class with these members must repeat, to keep its name.
    pub fn hidden_from(&self, api: &Api) -> Vec<Member> {
        let hidden = self.hidden.iter().filter(|(name, _)| !api.has_name(name));
        let repeat = |&(name, (member, ancestor)): &(&str, Found<'_>)| {
            let mut member = Member { names: vec![name.into()], ..member.repeated_from(ancestor) };
            member.kotlin.short_names.clear();
            member
        };
        hidden.map(repeat).collect()
    }

    /// The nearest first, as members of the class that inherits them.
    pub fn namesakes(&self, java_name: &str) -> impl Iterator<Item = Member> {
        let found = self.by_java_name.get(java_name).into_iter().flatten();
        found.map(|(member, ancestor)| member.repeated_from(ancestor))
    }

    pub fn named(&self, name: &str) -> Option<Member> {
        self.by_name.get(name).map(|(member, ancestor)| member.repeated_from(ancestor))
    }

    pub fn overloads(&self, method: &Member) -> bool {
        let mut namesakes = self.by_java_name.get(&*method.java_name).into_iter().flatten();
        !method.is_static && namesakes.any(|(other, it)| !method.overrides(other, &it.args))
    }

    /// Whether `name` already calls `member`, as a method that it overrides.
    pub fn leads_to(&self, name: &str, member: &Member) -> bool {
        self.by_name.get(name).is_some_and(|(other, it)| member.overrides(other, &it.args))
    }

    /// Whether giving `name` to `member` would change what the name means.
    pub fn forbids(&self, name: &str, member: &Member, is_bare: bool) -> bool {
        let Some((other, Ancestor { args, .. })) = self.by_name.get(name) else { return false };
        let takes_over = is_bare && member.is_method() && member.java_name == other.java_name;
        !(member.is_static || takes_over || member.overrides(other, args))
    }

    /// Whether `member` is an override that adds no name and narrows no type.
    pub fn offers(&self, member: &Member) -> bool {
        let is_same = |&(other, Ancestor { args, .. }): &Found<'_>| {
            let is_non_null = |it: &Member| it.result.as_ref().is_some_and(|it| it.is_non_null());
            is_public_method(other)
                && member.overrides(other, args)
                && is_non_null(member) == is_non_null(other)
                && member.deprecation.is_some() == other.deprecation.is_some()
                && member.types().cloned().eq(other.types().map(|ty| ty.inherited(args)))
        };
        is_public_method(member)
            && !member.is_static
            && member.names.iter().all(|name| self.by_name.get(&**name).is_some_and(is_same))
    }
}

fn is_public_method(member: &Member) -> bool {
    member.is_method() && member.protected.is_none()
}
