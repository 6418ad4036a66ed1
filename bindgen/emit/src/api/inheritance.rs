//! What a class reaches through `Deref`.

use ironjar_java_model::resolve::Resolved;
use rustc_hash::FxHashMap;

use super::{Api, Member};

/// `Object`'s methods for monitors. That a class has its own `notify(Event)` is no overloading.
const NEVER_OVERLOADED: [&str; 2] = ["notify", "wait"];

/// A member, and the type arguments of its class.
type Found<'a> = (&'a Member, &'a [Resolved]);

#[derive(Default)]
pub struct Inherited<'a> {
    /// What each Rust name leads to.
    by_name: FxHashMap<&'a str, Found<'a>>,
    by_java_name: FxHashMap<&'a str, Vec<Found<'a>>>,
}

impl<'a> Inherited<'a> {
    /// The ancestors come in the order of the search.
    pub fn new(ancestors: impl Iterator<Item = (&'a Api, &'a [Resolved])>) -> Self {
        let mut inherited = Self::default();
        for (api, args) in ancestors {
            for member in api.members.iter().filter(|member| !member.is_static) {
                for name in &member.names {
                    inherited.by_name.entry(name).or_insert((member, args));
                }
                if is_public_method(member) && !NEVER_OVERLOADED.contains(&&*member.java_name) {
                    inherited
                        .by_java_name
                        .entry(&member.java_name)
                        .or_default()
                        .push((member, args));
                }
            }
        }
        inherited
    }

    pub fn overloads(&self, method: &Member) -> bool {
        let mut namesakes = self.by_java_name.get(&*method.java_name).into_iter().flatten();
        !method.is_static && namesakes.any(|(other, args)| !method.overrides(other, args))
    }

    /// Whether `name` already calls `member`, as a method that it overrides.
    pub fn leads_to(&self, name: &str, member: &Member) -> bool {
        self.by_name.get(name).is_some_and(|(other, args)| member.overrides(other, args))
    }

    /// Whether giving `name` to `member` would change what the name means.
    pub fn forbids(&self, name: &str, member: &Member, is_bare: bool) -> bool {
        let Some((other, args)) = self.by_name.get(name) else { return false };
        let takes_over = is_bare && member.is_method() && member.java_name == other.java_name;
        !(member.is_static || takes_over || member.overrides(other, args))
    }

    /// Whether `member` is an override that adds no name and narrows no type.
    pub fn offers(&self, member: &Member) -> bool {
        let is_same = |&(other, args): &Found<'_>| {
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
