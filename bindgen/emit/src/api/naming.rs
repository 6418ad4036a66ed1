//! The Rust names of members.
//!
//! A method's name has a suffix from its own parameter types, so no other overload can change it.
//! Where two members still want one name, the one whose Java name says more gets it. If neither
//! does, the name goes unused, since either meaning could be the wrong one.

use heck::ToLowerCamelCase;
use ironjar_java_model::{JvmType, Name};
use ironjar_schema::name_key;
use rustc_hash::{FxHashMap, FxHashSet};

use super::inheritance::Inherited;
use super::{Kind, Member, Overridable};
use crate::built_in::unsigned;
use crate::identifiers::{escaped, letters, shouting, snake};

/// Methods that every bound type has from Rust. Java's get a `_` after the name.
const RUST_METHODS: [&str; 7] =
    ["cast", "clone", "into", "into_iter", "to_owned", "to_string", "try_into"];

/// The function that gives the class literal.
const CLASS_LITERAL: &str = "class";

/// A wish for one name.
struct Claim {
    member: usize,
    /// The best first. The last is unique, unless the member can do without the name.
    candidates: Vec<String>,
    form: Form,
    rank: (Standing, u8, usize, bool),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// The one name that every member has.
    Full,
    Bare,
    /// The suffixed name by which Java knows a Kotlin function.
    Alias,
    /// Of the function that leaves out the parameters with defaults.
    Short,
}

/// Whose name it is, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Standing {
    Alias,
    Companion,
    Own,
}

/// The constructors of an inner class take the outer instance, which is no part of their names.
pub fn name_members(members: &mut [Member], is_inner: bool, inherited: &Inherited<'_>) {
    let claims = claims(members, is_inner, inherited);
    let names = settle(&claims, |claim, name| {
        let member = &members[claim.member];
        inherited.forbids(name, member, claim.form == Form::Bare || member.params.is_empty())
    });
    for (claim, name) in claims.iter().zip(names) {
        let member = &mut members[claim.member];
        match claim.form {
            Form::Short => member.kotlin.short_names.extend(name),
            _ => member.names.extend(name),
        }
    }
}

pub(super) fn spell(member: &Member, name: String) -> String {
    let is_rusts = name == CLASS_LITERAL || !member.is_static && RUST_METHODS.contains(&&*name);
    if is_rusts { name + "_" } else { escaped(name) }
}

/// For the methods of a trait, which inherits none.
pub fn name_methods(methods: &mut [Member]) {
    name_members(methods, false, &Inherited::default());
}

/// A trait has one name for each method.
pub fn name_overridables(methods: &mut [Overridable]) {
    let mut members: Vec<Member> = methods.iter().map(|method| method.member.clone()).collect();
    name_methods(&mut members);
    for (method, mut member) in methods.iter_mut().zip(members) {
        member.names.truncate(1);
        method.member = member;
    }
}

/// Each member's index and name, and then Java's name for those that Kotlin calls otherwise.
fn spellings(members: &[Member]) -> Vec<(usize, &Name, Standing)> {
    let own = members.iter().enumerate().map(|(index, member)| {
        let is_borrowed = member.kotlin.is_on_singleton();
        (index, member.source_name(), if is_borrowed { Standing::Companion } else { Standing::Own })
    });
    let has_alias = |(_, it): &(usize, &Member)| {
        *it.source_name() != it.java_name && !it.java_name.contains(['-', '$'])
    };
    let aliases = members.iter().enumerate().filter(has_alias);
    own.chain(aliases.map(|(index, it)| (index, &it.java_name, Standing::Alias))).collect()
}

fn claims(members: &[Member], is_inner: bool, inherited: &Inherited<'_>) -> Vec<Claim> {
    let (stems, spellings) = (method_stems(members), spellings(members));
    let mut overloads: FxHashMap<(&Name, u8, Standing), usize> = FxHashMap::default();
    for &(index, name, standing) in &spellings {
        // To a weaker name, the stronger ones are overloads too.
        for weaker in [Standing::Alias, Standing::Companion, Standing::Own] {
            let count = overloads.entry((name, precedence(&members[index]), weaker)).or_default();
            *count += usize::from(weaker <= standing);
        }
    }
    let mut claims = Vec::new();
    for (index, name, standing) in spellings {
        let member = &members[index];
        let mut claim = |candidates: Vec<String>, form, stem: &str, is_usual| {
            let candidates = candidates.into_iter().map(|name| spell(member, name)).collect();
            let standing = if form == Form::Short { Standing::Alias } else { standing };
            let rank = (standing, precedence(member), stem.len(), is_usual);
            claims.push(Claim { member: index, candidates, form, rank });
        };
        if member.is_field() {
            let is_usual = member.is_static == (shouting(name) == **name);
            claim(field_candidates(member), Form::Full, &snake(name), is_usual);
            continue;
        }
        let stem = &stems.get(name).cloned().unwrap_or_else(|| snake(name));
        let has_outer = is_inner && matches!(member.kind, Kind::Constructor | Kind::Extension);
        let shown = || member.params.iter().skip(usize::from(has_outer));
        let params: Vec<JvmType> = shown().map(|param| param.ty.erased()).collect();
        let is_alone =
            overloads[&(name, precedence(member), standing)] == 1 && !inherited.overloads(member);
        if !params.is_empty()
            && (is_alone || inherited.leads_to(&spell(member, stem.clone()), member))
        {
            claim(vec![stem.clone()], Form::Bare, stem, true);
        }
        let candidates = method_candidates(member, stem, &params);
        if standing == Standing::Alias {
            claim(candidates[..1].to_vec(), Form::Alias, stem, true);
            continue;
        }
        if member.kotlin.masks > 0 {
            let full = if is_alone { stem } else { &candidates[0] };
            claim(vec![format!("{full}_default")], Form::Short, stem, true);
            let required = shown().filter(|param| param.default_bit.is_none());
            let suffix: String = required.map(|it| type_suffix(&it.ty.erased(), false)).collect();
            claim(vec![format!("{stem}{suffix}")], Form::Short, stem, true);
        }
        claim(candidates, Form::Full, stem, true);
    }
    claims
}

fn precedence(member: &Member) -> u8 {
    match member.kind {
        _ if member.protected.is_some() => u8::from(member.is_method()),
        Kind::Constructor => 5,
        Kind::Method if member.kotlin.is_accessor => 3,
        Kind::Method => 4,
        Kind::Getter | Kind::Constant(_) => 3,
        Kind::Setter => 2,
        Kind::Extension | Kind::FromFn => 0,
    }
}

/// Of `test` and `Test`, the one that breaks Java's convention keeps its spelling.
pub(super) fn method_stems(members: &[Member]) -> FxHashMap<&Name, String> {
    let names: FxHashSet<&Name> =
        members.iter().filter(|it| !it.is_field()).map(Member::source_name).collect();
    let mut stems: FxHashMap<&Name, String> =
        names.into_iter().map(|name| (name, snake(name))).collect();
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    for stem in stems.values() {
        *uses.entry(stem.clone()).or_default() += 1;
    }
    for (name, stem) in &mut stems {
        if uses[stem] > 1 && stem.to_lower_camel_case() != ***name {
            let exact = letters(name);
            *stem = if exact == *stem { exact + "_" } else { exact };
        }
    }
    stems
}

fn method_candidates(member: &Member, stem: &str, params: &[JvmType]) -> Vec<String> {
    let suffix = |is_qualified| params.iter().map(|ty| type_suffix(ty, is_qualified)).collect();
    let (short, qualified): (String, String) = (suffix(false), suffix(true));
    let apart = format!("{stem}_{short}");
    vec![format!("{stem}{short}"), format!("{stem}{qualified}"), apart, unique(member, stem)]
}

fn field_candidates(member: &Member) -> Vec<String> {
    let name = &member.java_name;
    let prefix = if member.kind == Kind::Setter { "set_" } else { "" };
    let (usual, suffix) = match member.kind {
        Kind::Constant(_) => (shouting(name), "_FIELD"),
        _ => (format!("{prefix}{}", snake(name)), "_field"),
    };
    let exact = format!("{prefix}{}{suffix}", letters(name));
    let suffixed = [format!("{usual}{suffix}"), exact, unique(member, &usual)];
    // A protected field mostly has public accessors somewhere, which the plain name would hide.
    member.protected.is_none().then_some(usual).into_iter().chain(suffixed).collect()
}

/// The last resort: letters from a hash of what tells the member from all others.
fn unique(member: &Member, stem: &str) -> String {
    let hash =
        name_key(&format!("{}{}{}", precedence(member), member.java_name, member.descriptor));
    let letters = hash.to_le_bytes().map(|byte| char::from(b'a' + byte % 26));
    format!("{stem}_{}", String::from_iter(letters))
}

fn type_suffix(ty: &JvmType, is_qualified: bool) -> String {
    match ty {
        JvmType::Class(name) if unsigned(name).is_some() => {
            name.replace("kotlin/", "_").to_lowercase()
        }
        JvmType::Class(name) if is_qualified || is_spelled_as_primitive(name) => {
            format!("_{}", snake(name))
        }
        JvmType::Class(name) => format!("_{}", snake(name.rsplit('/').next().unwrap_or(name))),
        JvmType::Array(element) => type_suffix(element, is_qualified) + "_array",
        primitive => format!("_{}", primitive_name(primitive)),
    }
}

/// `add_long` is `add(long)`, whether or not there is an `add(Long)`.
fn is_spelled_as_primitive(class: &str) -> bool {
    let simple = class.strip_prefix("java/lang/");
    matches!(simple, Some("Boolean" | "Byte" | "Short" | "Long" | "Float" | "Double"))
}

pub fn primitive_name(primitive: &JvmType) -> &'static str {
    match primitive {
        JvmType::Boolean => "boolean",
        JvmType::Byte => "byte",
        JvmType::Char => "char",
        JvmType::Short => "short",
        JvmType::Int => "int",
        JvmType::Long => "long",
        JvmType::Float => "float",
        JvmType::Double => "double",
        JvmType::Class(_) | JvmType::Array(_) => unreachable!("{primitive} is no primitive"),
    }
}

/// Gives each claim its name, in rounds: everyone's first wish, then the second wishes, and so on.
fn settle(claims: &[Claim], is_forbidden: impl Fn(&Claim, &str) -> bool) -> Vec<Option<String>> {
    let mut names = vec![None; claims.len()];
    let mut spent: FxHashSet<&str> = FxHashSet::default();
    let rounds = claims.iter().map(|claim| claim.candidates.len()).max().unwrap_or(0);
    for round in 0..rounds {
        let mut rivals: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
        for (index, claim) in claims.iter().enumerate().filter(|(index, _)| names[*index].is_none())
        {
            let wish = claim.candidates.get(round);
            if let Some(name) =
                wish.filter(|name| !spent.contains(&***name) && !is_forbidden(claim, name))
            {
                rivals.entry(name).or_default().push(index);
            }
        }
        for (name, rivals) in rivals {
            spent.insert(name);
            let best = rivals.iter().map(|&index| claims[index].rank).max();
            let mut winners = rivals.iter().filter(|&&index| Some(claims[index].rank) == best);
            if let (Some(&winner), None) = (winners.next(), winners.next()) {
                names[winner] = Some(name.to_owned());
            }
        }
    }
    // Only a damaged file declares one member twice.
    let mut taken: FxHashSet<String> = names.iter().flatten().cloned().collect();
    for (claim, name) in
        claims.iter().zip(&mut names).filter(|(it, name)| it.form == Form::Full && name.is_none())
    {
        let last = claim.candidates[claim.candidates.len() - 1].clone();
        let free = crate::identifiers::numbered(last, |name| taken.contains(name));
        taken.insert(free.clone());
        *name = Some(free);
    }
    names
}
