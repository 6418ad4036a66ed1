//! The Rust names of members.
//!
//! A method's name has a suffix from its own parameter types, so no other overload can change it.
//! Where two members still want one name, the one whose Java name says more gets it. If neither
//! does, the name goes unused, since either meaning could be the wrong one.

use heck::ToLowerCamelCase;
use ironjar_classpath::{JvmType, Name};
use ironjar_schema::name_key;
use rustc_hash::{FxHashMap, FxHashSet};

use super::inheritance::Inherited;
use super::{Kind, Member, Overridable};
use crate::identifiers::{escaped, letters, shouting, snake};

/// Methods that every bound type has from Rust. Java's get a `_` after the name.
const RUST_METHODS: [&str; 7] =
    ["cast", "clone", "into", "into_iter", "to_owned", "to_string", "try_into"];

/// The function that gives the class literal.
const CLASS_LITERAL: &str = "class";

/// A wish for one name.
struct Claim {
    member: usize,
    /// The best first. The last is unique, but for a bare name, which a member can do without.
    candidates: Vec<String>,
    is_bare: bool,
    rank: (u8, usize, bool),
}

/// The constructors of an inner class take the outer instance, which is no part of their names.
pub fn name_members(members: &mut [Member], is_inner: bool, inherited: &Inherited<'_>) {
    let spell = |member: &Member, name: String| {
        let is_rusts = name == CLASS_LITERAL || !member.is_static && RUST_METHODS.contains(&&*name);
        if is_rusts { name + "_" } else { escaped(name) }
    };
    let claims = claims(members, is_inner, inherited, spell);
    let names = settle(&claims, |claim, name| {
        let member = &members[claim.member];
        inherited.forbids(name, member, claim.is_bare || member.params.is_empty())
    });
    for (claim, name) in claims.iter().zip(names) {
        members[claim.member].names.extend(name);
    }
}

/// A trait has one name for each method.
pub fn name_overridables(methods: &mut [Overridable]) {
    let mut members: Vec<Member> = methods.iter().map(|method| method.member.clone()).collect();
    name_members(&mut members, false, &Inherited::default());
    for (method, mut member) in methods.iter_mut().zip(members) {
        member.names.truncate(1);
        method.member = member;
    }
}

fn claims(
    members: &[Member],
    is_inner: bool,
    inherited: &Inherited<'_>,
    spell: impl Fn(&Member, String) -> String,
) -> Vec<Claim> {
    let stems = method_stems(members);
    let mut overloads: FxHashMap<(&Name, u8), usize> = FxHashMap::default();
    for member in members {
        *overloads.entry((&member.java_name, precedence(member))).or_default() += 1;
    }
    let mut claims = Vec::new();
    for (index, member) in members.iter().enumerate() {
        let name = &member.java_name;
        let mut claim = |candidates: Vec<String>, is_bare, stem: &str, is_usual| {
            let candidates = candidates.into_iter().map(|name| spell(member, name)).collect();
            let rank = (precedence(member), stem.len(), is_usual);
            claims.push(Claim { member: index, candidates, is_bare, rank });
        };
        if member.is_field() {
            let is_usual = member.is_static == (shouting(name) == **name);
            claim(field_candidates(member), false, &snake(name), is_usual);
            continue;
        }
        let stem = &stems[name];
        let has_outer = is_inner && matches!(member.kind, Kind::Constructor | Kind::Extension);
        let params: Vec<JvmType> = member.erased_params().skip(usize::from(has_outer)).collect();
        let is_alone = overloads[&(name, precedence(member))] == 1 && !inherited.overloads(member);
        if !params.is_empty()
            && (is_alone || inherited.leads_to(&spell(member, stem.clone()), member))
        {
            claim(vec![stem.clone()], true, stem, true);
        }
        claim(method_candidates(member, stem, &params), false, stem, true);
    }
    claims
}

fn precedence(member: &Member) -> u8 {
    match member.kind {
        _ if member.protected.is_some() => u8::from(member.is_method()),
        Kind::Constructor => 5,
        Kind::Method => 4,
        Kind::Getter | Kind::Constant(_) => 3,
        Kind::Setter => 2,
        Kind::Extension | Kind::FromFn => 0,
    }
}

/// Of `test` and `Test`, the one that breaks Java's convention keeps its spelling.
fn method_stems(members: &[Member]) -> FxHashMap<&Name, String> {
    let names: FxHashSet<&Name> =
        members.iter().filter(|it| !it.is_field()).map(|it| &it.java_name).collect();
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
        claims.iter().zip(&mut names).filter(|(it, name)| !it.is_bare && name.is_none())
    {
        let last = claim.candidates[claim.candidates.len() - 1].clone();
        let free = crate::identifiers::numbered(last, |name| taken.contains(name));
        taken.insert(free.clone());
        *name = Some(free);
    }
    names
}
