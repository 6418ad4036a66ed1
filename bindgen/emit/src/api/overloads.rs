//! The name that a method's overloads share.
//!
//! It is given last, so it takes no name from a single member. The exception is a bare name that
//! one of the overloads has from a supertype, if its calls look the same.

use std::collections::BTreeMap;

use ironjar_java_model::Name;

use super::inheritance::Inherited;
use super::naming::{method_stems, spell};
use super::{Api, Choice, Kind, Library, Member, Shape};

/// Resolving them takes a time that grows with the square of their number.
const MOST_OVERLOADS: usize = 128;

#[derive(Debug)]
pub struct Overloads {
    pub name: String,
    pub is_static: bool,
    pub choices: Vec<Choice>,
}

impl Overloads {
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.choices.iter().flat_map(Choice::members)
    }

    /// `None` if they differ in it.
    pub fn arity(&self) -> Option<usize> {
        common_arity(self.members())
    }
}

fn common_arity<'a>(mut members: impl Iterator<Item = &'a Member>) -> Option<usize> {
    let first = members.next()?.params.len();
    members.all(|member| member.params.len() == first).then_some(first)
}

impl Library<'_> {
    pub(super) fn add_overloads(&mut self, api: &mut Api, inherited: &Inherited<'_>) {
        // The methods of instances choose first.
        let mut groups: BTreeMap<(bool, String), Vec<Member>> = BTreeMap::new();
        let stems = method_stems(&api.members);
        for member in api.members.iter().filter(|member| can_share(member)) {
            let stem = stems[member.source_name()].clone();
            groups.entry((member.is_static, stem)).or_default().push(member.clone());
        }
        for ((is_static, stem), mut members) in groups {
            if !is_static {
                let java_name: Name = members[0].java_name.clone();
                members.extend(inherited.namesakes(&java_name).filter(can_share));
            }
            let bare = spell(&members[0], stem.clone());
            let members = distinct(members, &bare);
            let is_named = matches!(&members[..], [only] if only.names.contains(&bare));
            let is_mixed =
                members.iter().any(|it| it.kotlin.is_suspend != members[0].kotlin.is_suspend);
            if is_named || is_mixed || !(1..=MOST_OVERLOADS).contains(&members.len()) {
                continue;
            }
            let mut names = [bare, format!("{stem}_with")].into_iter();
            if let Some(name) = names.find(|name| take_name(api, inherited, name, &members)) {
                api.overloads.push(Overloads { name, is_static, choices: self.choices(members) });
            }
        }
    }
}

fn can_share(member: &Member) -> bool {
    matches!(member.kind, Kind::Method | Kind::Constructor)
        && member.protected.is_none()
        && !member.kotlin.is_accessor
}

/// Without those that are overridden, and the one with no parameters, which has the bare name alone.
fn distinct(members: Vec<Member>, bare: &str) -> Vec<Member> {
    let mut kept: Vec<Member> = Vec::new();
    for member in members.into_iter().take(16 * MOST_OVERLOADS) {
        let is_same = |it: &Member| {
            member.origin.is_some() && it.overrides(&member, &[])
                || it.params.iter().map(|it| &it.ty).eq(member.params.iter().map(|it| &it.ty))
        };
        if !kept.iter().any(is_same) {
            kept.push(member);
        }
    }
    kept.retain(|member| !member.params.is_empty() && member.names != [bare]);
    kept
}

/// Gives whether the overloads can have the name, and then takes it from the one that had it.
fn take_name(api: &mut Api, inherited: &Inherited<'_>, name: &str, members: &[Member]) -> bool {
    let is_static = members[0].is_static;
    // The static members of a Kotlin object are in another type than the rest.
    let is_apart = api.shape == Shape::Object;
    let is_near = |other_is_static: bool| !is_apart || other_is_static == is_static;
    if api.overloads.iter().any(|it| it.name == name && is_near(it.is_static)) {
        return false;
    }
    let can_replace = |holder: &Member| {
        let is_one = |it: &Member| it.is_static == holder.is_static && it.overrides(holder, &[]);
        members.iter().any(is_one)
            && (holder.params.len() == 1 || common_arity(members.iter()).is_some())
    };
    let has_it = |it: &&mut Member| {
        is_near(it.is_static) && it.names.iter().chain(&it.kotlin.short_names).any(|it| it == name)
    };
    match api.members.iter_mut().find(has_it) {
        Some(holder)
            if holder.names.len() > 1 && holder.names[0] == name && can_replace(holder) =>
        {
            holder.names.remove(0);
            true
        }
        Some(_) => false,
        None => is_static || inherited.named(name).is_none_or(|holder| can_replace(&holder)),
    }
}
