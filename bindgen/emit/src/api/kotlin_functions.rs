//! One Kotlin function, constructor or accessor, matched with its method.

use std::sync::Arc;

use ironjar_classfile::MethodRef;
use ironjar_java_model::resolve::Resolved;
use ironjar_java_model::{
    Access, Class, JvmType, Method, MethodType, Name, Nullability, Type, TypeKind, Wildcard,
};
use ironjar_kotlin::declarations::{self, Function, Signature};
use ironjar_kotlin::jvm_types;
use rustc_hash::FxHashMap;

use super::kotlin_convention::{Convention, Receiver};
use super::{Kind, Library, Member};
use crate::report::Reason;

const MARKER: &str = "kotlin/jvm/internal/DefaultConstructorMarker";

/// A class whose metadata is being matched with its methods.
pub struct Site<'a> {
    pub library: &'a Library<'a>,
    pub class: &'a Class,
    /// As for [`Member::method`].
    pub args: &'a [Resolved],
    methods: FxHashMap<(&'a str, &'a MethodType), (&'a Class, &'a Method)>,
}

impl<'a> Site<'a> {
    /// `helpers` have more of its static methods: a facade's parts, or `DefaultImpls`.
    pub fn new(
        library: &'a Library<'a>,
        class: &'a Class,
        args: &'a [Resolved],
        helpers: impl Iterator<Item = &'a Class>,
    ) -> Self {
        let mut methods = FxHashMap::default();
        for holder in helpers.chain([class]) {
            let keyed = |it: &'a Method| ((&*it.name, &it.descriptor), (holder, it));
            methods.extend(holder.methods.iter().map(keyed));
        }
        Self { library, class, args, methods }
    }

    fn find(&self, name: &str, descriptor: &MethodType) -> Option<(&Class, &Method)> {
        self.methods.get(&(name, descriptor)).copied()
    }

    pub fn method(&self, signature: &Signature) -> Option<&Method> {
        Some(self.find(&signature.name, &signature.descriptor.parse().ok()?)?.1)
    }

    pub fn member(&self, function: &Function, method: &Method) -> Result<Member, Reason> {
        let is_constructor = *function.name == *Method::CONSTRUCTOR;
        let is_value = self.library.is_kotlin(self.class, declarations::Class::is_value);
        let method = self.boxed_form(method).filter(|_| is_value).unwrap_or(method);
        let mut shown = method.clone();
        let has_marker = method.is_constructor()
            && method.descriptor.params.last() == Some(&JvmType::class(MARKER));
        let mut convention =
            Convention { is_suspend: function.is_suspend, has_marker, ..Convention::default() };
        let mut erased = &method.descriptor.params[..];
        if has_marker || function.is_suspend {
            let last = shown.params.pop().ok_or(Reason::ImplicitParameters)?;
            shown.result = function.is_suspend.then(|| resumed_type(last.ty));
            erased = &erased[..erased.len() - 1];
        }
        if is_value && method.is_static() {
            convention.target = Some(target(self.class, method));
            if !is_constructor {
                let this = erased.split_off_first().ok_or(Reason::ImplicitParameters)?;
                convention.receiver = Some(Receiver::Unboxed(this.clone()));
                shown.params.remove(0);
            }
        }

        let receiver = function.receiver.iter().map(|ty| ("receiver", ty));
        let declared = receiver.chain(function.params.iter().map(|it| (&*it.name, &it.ty)));
        let outer = usize::from(is_constructor && self.class.is_inner());
        if outer + declared.clone().count() != erased.len() {
            return Err(Reason::ImplicitParameters);
        }
        let mut unboxed = vec![None; outer];
        for ((name, ty), (param, erased)) in
            declared.zip(shown.params.iter_mut().zip(erased).skip(outer))
        {
            param.name = Some(name.into());
            unboxed.push(self.refine(&mut param.ty, ty, erased));
        }
        let unboxed_result = self.refine_result(function, &mut shown);

        let mut member = Member::method(self.library.class_path, self.class, self.args, &shown);
        for (param, unboxed) in member.params.iter_mut().zip(unboxed) {
            param.unboxed = unboxed;
        }
        if let Some(result) = &mut member.result {
            result.unboxed = unboxed_result;
        }
        if is_constructor {
            member.kind = Kind::Constructor;
        } else {
            convention.name = Some(function.name.clone());
            member.is_static &= convention.receiver.is_none();
        }
        member.kotlin = Convention { is_extension: function.receiver.is_some(), ..convention };
        self.add_defaults(&mut member, function, method);
        Ok(member)
    }

    /// A value class has an instance method beside the static one, where that overrides.
    fn boxed_form(&self, method: &Method) -> Option<&Method> {
        let name = method.name.strip_suffix("-impl").unwrap_or(&method.name);
        let params = method.descriptor.params.get(1..).filter(|_| method.is_static())?;
        let descriptor = MethodType::new(params.iter().cloned(), method.descriptor.result.clone());
        self.find(name, &descriptor).map(|(_, it)| it).filter(|it| !it.is_static())
    }

    /// Gives `shown` Kotlin's nullability and value class. The result is what that is unboxed to.
    pub fn refine(
        &self,
        shown: &mut Type,
        ty: &declarations::Type,
        erased: &JvmType,
    ) -> Option<JvmType> {
        let value_class = ty.class.as_deref().and_then(|name| self.unboxed_class(name, erased));
        if let Some(class) = &value_class {
            *shown = Type::from(&JvmType::Class(class.clone()));
        }
        set_nullability(shown, ty);
        value_class.map(|_| erased.clone())
    }

    /// The JVM's name of `class`, if it is a value class and `erased` stands in for it.
    fn unboxed_class(&self, class: &str, erased: &JvmType) -> Option<Name> {
        let name = jvm_types::binary_name(class);
        // A relocated class may have its old package in the metadata.
        let is_itself = matches!(erased, JvmType::Class(it) if it.ends_with(&name));
        let is_value = |class: &Class| self.library.is_kotlin(class, declarations::Class::is_value);
        let is_unboxed = !is_itself
            && !jvm_types::is_built_in(class)
            && self.library.class_path.find(&name).is_none_or(|class| is_value(&class));
        is_unboxed.then(|| name.into())
    }

    fn refine_result(&self, function: &Function, shown: &mut Method) -> Option<JvmType> {
        let (result, erased) = shown.result.as_mut().zip(shown.descriptor.result.as_ref())?;
        let Some(ty) = &function.result else {
            *result = Type::from(&JvmType::Class(self.class.name.clone()));
            result.note = Nullability::NonNull;
            return Some(erased.clone());
        };
        if !function.is_suspend {
            return self.refine(result, ty, erased);
        }
        set_nullability(result, ty);
        // It returns a wrapped object bare, unless it has suspended.
        let name = jvm_types::binary_name(ty.class.as_ref()?);
        let Some(class) = self.library.class_path.find(&name) else {
            return (name == "kotlin/Result").then(JvmType::object);
        };
        let boxing = class.methods.iter().find(|method| &*method.name == "box-impl")?;
        boxing.descriptor.params.first().filter(|it| it.is_reference()).cloned()
    }

    /// Calls go through the method that fills in defaults, if there is one.
    fn add_defaults(&self, member: &mut Member, function: &Function, method: &Method) {
        if !function.params.iter().any(|param| param.has_default) {
            return;
        }
        let masks = function.params.len().div_ceil(i32::BITS as usize);
        let has_this = !method.is_static() && !method.is_constructor();
        let this = has_this.then(|| JvmType::Class(self.class.name.clone()));
        let own = &method.descriptor.params;
        let own = own[..own.len() - usize::from(member.kotlin.has_marker)].iter().cloned();
        let last = if member.is_method() { JvmType::object() } else { JvmType::class(MARKER) };
        let params = this.into_iter().chain(own).chain(vec![JvmType::Int; masks]).chain([last]);
        let descriptor = MethodType::new(params, method.descriptor.result.clone());
        let suffix = if method.is_constructor() { "" } else { "$default" };
        let found = self.find(&format!("{}{suffix}", method.name), &descriptor);
        let Some((holder, filler)) = found.filter(|it| it.1.access.contains(Access::PUBLIC)) else {
            return;
        };
        // A facade inherits from its parts, which are not public.
        let owner = if self.class.is_interface() { holder } else { self.class };
        (member.kotlin.target, member.kotlin.masks) = (Some(target(owner, filler)), masks);
        let first = member.params.len() - function.params.len();
        for (bit, declared) in function.params.iter().enumerate() {
            member.params[first + bit].default_bit = declared.has_default.then_some(bit);
        }
    }
}

fn target(owner: &Class, method: &Method) -> Arc<MethodRef> {
    MethodRef::new(&owner.name, &method.name, method.descriptor.clone())
}

fn set_nullability(shown: &mut Type, ty: &declarations::Type) {
    shown.note = match ty.is_nullable {
        _ if matches!(shown.kind, TypeKind::Primitive(_)) => return,
        Some(true) => Nullability::Nullable,
        Some(false) => Nullability::NonNull,
        None => Nullability::Unknown,
    };
    if let TypeKind::Class(class) = &mut shown.kind
        && class.args.len() == ty.args.len()
    {
        for (shown, arg) in class.args.iter_mut().zip(&ty.args) {
            match (&mut shown.kind, arg) {
                (TypeKind::Wildcard(_, bound), Some(arg)) => set_nullability(bound, arg),
                (_, Some(arg)) => set_nullability(shown, arg),
                (_, None) => {}
            }
        }
    }
}

/// The `T` of `Continuation<? super T>`.
fn resumed_type(continuation: Type) -> Type {
    match continuation.args().last().map(|arg| (arg, &arg.kind)) {
        Some((_, TypeKind::Wildcard(Wildcard::Super, bound))) => (**bound).clone(),
        Some((_, TypeKind::Wildcard(..))) | None => Type::object(),
        Some((exact, _)) => exact.clone(),
    }
}
