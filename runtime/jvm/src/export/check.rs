//! The rules that traits cannot state. They run as constants, so a broken one is a compile error.

use ironjar_schema::{Kind, Mark, Repr, Type};

#[derive(Clone, Copy)]
pub enum Role {
    /// References in it last for one call.
    Argument,
    /// An argument that has a lifetime in common with another.
    TiedArgument,
    /// An argument of a closure or a trait's method, which may go either way.
    CallbackArgument,
    /// Java may keep it.
    Result,
    /// A result that keeps the arguments, and so may borrow from them.
    LastingResult,
    /// The payload of a `#[jvm::subtype]` variant.
    Subtype,
}

/// # Panics
/// With the reason and a way out, if Java cannot have the type in this role.
#[track_caller]
pub const fn checked(ty: &Type, role: Role) -> &Type {
    if matches!(role, Role::Subtype) && !matches!(ty.seen().kind, Kind::Enum) {
        panic!(
            "a `subtype` variant holds one exported enum; remove the attribute to get a wrapper class"
        );
    }
    if let Some(problem) = problem(ty, role, false) {
        panic!("{}", problem);
    }
    ty
}

const fn problem(ty: &Type, role: Role, is_borrowed: bool) -> Option<&'static str> {
    let is_result = matches!(role, Role::Result | Role::LastingResult);
    let own = match ty.kind {
        Kind::Option => match ty.args[0].seen().kind {
            Kind::Option => Some(
                "Java has only one null, so `Option<Option<T>>` cannot be exported; \
                 use an enum with three variants",
            ),
            Kind::Json => Some(
                "Java has only one null, so `Option<Value>` cannot be exported; use `Value`, which may be null",
            ),
            Kind::Unit => Some("`Option<()>` cannot be exported; use `bool`"),
            _ => None,
        },
        Kind::Mutable if is_result => Some(
            "Java cannot keep a `&mut`; return an owned value, or change it inside the function",
        ),
        Kind::Mutable => mutable_problem(ty),
        Kind::Counted if matches!(ty.mark, Mark::Confined) => {
            Some("an `Rc` of an object cannot be exported; use `Arc`")
        }
        // Java gets a count of its own.
        Kind::Counted if matches!(ty.args[0].kind, Kind::Object) => return None,
        Kind::Object | Kind::Closure | Kind::Trait | Kind::Iterator if is_borrowed && is_result => {
            Some(
                "Java cannot keep a reference to state that stays in Rust; return a clone or an owned value",
            )
        }
        // Its type arguments are checked with its methods.
        Kind::Trait => return None,
        Kind::Object if matches!(ty.mark, Mark::Borrowing) => borrowing_problem(role, is_borrowed),
        Kind::List | Kind::Set | Kind::Map | Kind::Tuple
            if !is_result && has_borrowing_object(ty) =>
        {
            Some(
                "an object that borrows cannot be passed inside a collection or a tuple; pass it by itself",
            )
        }
        Kind::Future | Kind::Stream if is_borrowed => {
            Some("a future or a stream cannot be behind a reference; take or return it by value")
        }
        _ => None,
    };
    if own.is_some() {
        return own;
    }
    let mut index = 0;
    while index < ty.args.len() {
        let (role, is_borrowed) = match ty.kind {
            Kind::Closure if index > 0 => (Role::CallbackArgument, false),
            Kind::Future if matches!(role, Role::LastingResult) => (role, false),
            Kind::Closure | Kind::Iterator | Kind::Future | Kind::Stream => (Role::Result, false),
            Kind::Shared | Kind::Mutable => (role, true),
            _ => (role, is_borrowed),
        };
        if let Some(problem) = problem(ty.args[index], role, is_borrowed) {
            return Some(problem);
        }
        index += 1;
    }
    None
}

const fn borrowing_problem(role: Role, is_borrowed: bool) -> Option<&'static str> {
    match role {
        Role::Argument | Role::LastingResult => None,
        Role::CallbackArgument if is_borrowed => None,
        Role::CallbackArgument => Some(
            "Java could keep this object for longer than it may borrow; lend it with `&` or `&mut`",
        ),
        Role::TiedArgument => Some(
            "this object could store another argument with the same lifetime, which lasts only for \
             the call; give that one a lifetime of its own, or take an owned value",
        ),
        Role::Result | Role::Subtype => Some(
            "an object that borrows can only be a function's result, with its lifetime written \
             out, as in `Transaction<'_>`",
        ),
    }
}

pub const fn has_borrowing_object(ty: &Type) -> bool {
    find_marked(&[ty], Mark::Borrowing).is_some()
}

/// Whether Java can get a copy of an object's field.
pub(crate) const fn can_be_read(ty: &Type) -> bool {
    problem(ty, Role::Result, true).is_none() && !matches!(ty.repr(), Repr::Void)
}

pub(crate) const fn can_be_set(ty: &Type) -> bool {
    references(ty) == 0 && find_marked(&[ty], Mark::KeptForGood).is_none()
}

const fn mutable_problem(ty: &Type) -> Option<&'static str> {
    let target = ty.args[0];
    match target.kind {
        Kind::Array if matches!(ty.mark, Mark::Growable) => {
            Some("a Java array cannot grow; take `&mut [T]`, or return the new `Vec`")
        }
        Kind::Value if matches!(target.mark, Mark::Frozen) => {
            Some("a Java record cannot change; take it by value and return the new one")
        }
        Kind::List | Kind::Set | Kind::Map if references(target) > 0 => {
            Some("a `&mut` collection cannot hold references; use owned elements")
        }
        Kind::Array | Kind::List | Kind::Set | Kind::Map | Kind::Value | Kind::Object => None,
        Kind::Trait | Kind::Closure | Kind::Iterator | Kind::JavaClass => None,
        Kind::Boxed
            if matches!(target.args[0].kind, Kind::Trait | Kind::Closure | Kind::Iterator) =>
        {
            None
        }
        Kind::Enum => Some(
            "a Java object cannot change its class, so `&mut` to an enum cannot be exported; \
             take it by value and return the new one",
        ),
        _ => Some("Java cannot change this type in place; take it by value and return the new one"),
    }
}

/// How many references a value of the type may hold, where 2 stands for any more.
const fn references(ty: &Type) -> usize {
    match ty.kind {
        Kind::Closure | Kind::Iterator => 0,
        Kind::Shared | Kind::Mutable => 1 + references(ty.args[0]),
        Kind::List | Kind::Set | Kind::Map | Kind::JavaValue => 2 * references_in(ty.args),
        _ => references_in(ty.args),
    }
}

const fn references_in(types: &[&Type]) -> usize {
    match types {
        [] => 0,
        [first, rest @ ..] => references(first) + references_in(rest),
    }
}

/// Whether a reference to the type leads to a copy of something that Java can change.
pub(crate) const fn is_copied(target: &Type) -> bool {
    matches!(target.seen().kind, Kind::Array | Kind::List | Kind::Set | Kind::Map | Kind::Value)
}

const fn has_mutable_copy(types: &[&Type]) -> bool {
    let [ty, rest @ ..] = types else { return false };
    let found = match ty.kind {
        Kind::Closure | Kind::Iterator => false,
        Kind::Mutable if is_copied(ty.args[0]) => true,
        _ => has_mutable_copy(ty.args),
    };
    found || has_mutable_copy(rest)
}

/// Whether one Java object could be both a `&mut` argument and another reference.
pub const fn may_alias(params: &[&Type]) -> bool {
    has_mutable_copy(params) && references_in(params) > 1
}

/// The first type with the mark, among these and what they hold. A closure holds only its result.
const fn find_marked<'a>(types: &[&'a Type], mark: Mark) -> Option<&'a Type> {
    let [ty, rest @ ..] = types else { return None };
    if ty.mark as u64 == mark as u64 {
        return Some(ty);
    }
    let held = if matches!(ty.kind, Kind::Closure) { ty.args.split_at(1).0 } else { ty.args };
    match find_marked(held, mark) {
        None => find_marked(rest, mark),
        found => found,
    }
}

/// # Panics
/// With a way out, if an argument of the type could never be freed.
#[track_caller]
pub const fn freed(ty: &Type) -> &Type {
    match find_marked(&[ty], Mark::KeptForGood) {
        None => ty,
        Some(Type { kind: Kind::Closure, .. }) => panic!(
            "a lambda that Java passes as an `fn` pointer could never be freed; \
             take `impl Fn` or `Box<dyn Fn>`"
        ),
        Some(_) => panic!(
            "a text that Java passes as `&'static str` could never be freed; take `String` or `&str`"
        ),
    }
}

/// Whether any thread may drop the arguments that a lazy result keeps.
///
/// # Panics
/// With a way out, if none but the caller's may, and the result is a future or a stream.
#[track_caller]
pub const fn frame_is_send(params: &[&Type], mut result: &Type) -> bool {
    let is_send = find_marked(params, Mark::Confined).is_none();
    while let Kind::Result | Kind::Option = result.kind {
        result = result.args[0];
    }
    assert!(
        is_send || !matches!(result.kind, Kind::Future | Kind::Stream),
        "a future or a stream keeps what its arguments refer to, and may end on any thread, but \
         one of those is not `Send`; use a type that is, or give a result that is `'static`"
    );
    is_send
}
