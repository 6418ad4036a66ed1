//! What javac does for a class with declared supertypes: it adds bridges, and checks that nothing
//! abstract is left and that `super(..)` exists.
//!
//! A supertype that is not on the class path, as javac may make it later, is taken on trust.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use ironjar_classfile::{Invoke, JvmType, MethodType, Name, access};
use ironjar_java_model::inheritance::{FindClass, Inherited, inherited, still_abstract};
use ironjar_java_model::{self as java, Access, ClassType};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{Body, Class, Method};
use crate::types::{Type, WithRustSide};

/// `is_given` says whether Rust gives Java an instance of the class, other than by a constructor.
pub fn complete(
    classes: &mut [Class],
    outside: FindClass,
    is_given: &dyn Fn(&Class) -> bool,
) -> Result<()> {
    if !classes.iter().any(|class| class.about.is_declared()) {
        return Ok(());
    }
    let own: FxHashMap<Name, Arc<java::Class>> =
        classes.iter().map(|class| (class.name.binary(), Arc::new(as_javac_sees(class)))).collect();
    let find = |name: &str| own.get(name).cloned().or_else(|| outside(name));
    for class in classes.iter_mut().filter(|class| class.about.is_declared()) {
        let (inherited, is_whole) = inherited(&own[&class.name.binary()], &find);
        add_bridges(class, &inherited)?;
        if is_whole && class.access() & access::ABSTRACT == 0 {
            check_is_concrete(class, &inherited)?;
        }
        if let Some(superclass) = find(&class.superclass_name()) {
            check_superclass(class, &superclass, is_given)?;
        }
    }
    Ok(())
}

fn as_javac_sees(class: &Class) -> java::Class {
    let mut seen = class.about.declared_class().cloned().unwrap_or_else(|| java::Class {
        superclass: Some(ClassType::raw(class.superclass_name())),
        ..java::Class::empty(class.name.binary())
    });
    seen.access = Access::from_bits_retain(class.access());
    for name in class.interfaces.iter().map(|ty| ty.erased().constant_name()) {
        if seen.interfaces.iter().all(|it| it.name != name) {
            seen.interfaces.push(ClassType::raw(name));
        }
    }
    let methods = class.methods.iter().map(|method| {
        let mut access = Access::from_bits_retain(method.access);
        access.set(Access::ABSTRACT, matches!(method.body, Body::Abstract));
        match method.about.declared_method() {
            Some(declared) => java::Method { access, ..declared.method.clone() },
            None => java::Method::erased(method.name.as_str().into(), access, method.erased()),
        }
    });
    java::Class { methods: methods.collect(), ..seen }
}

fn shown(it: &Inherited) -> String {
    format!("{}.{}{}", it.owner.replace('/', "."), it.method.name, spelled(&it.params))
}

fn spelled(params: &[JvmType]) -> String {
    format!("({})", Vec::from_iter(params.iter().map(JvmType::spelled)).join(", "))
}

fn add_bridges(class: &mut Class, inherited: &[Inherited]) -> Result<()> {
    let mut present: FxHashSet<(String, MethodType)> =
        class.methods.iter().map(|it| (it.name.clone(), it.erased())).collect();
    let mut bridges = Vec::new();
    for method in
        class.methods.iter().filter(|it| it.access & (access::STATIC | access::SYNTHETIC) == 0)
    {
        let own = method.erased();
        for above in inherited.iter().filter(|it| it.is_overridden_by(&method.name, &own.params)) {
            let (ty, origin) = (&above.method.descriptor, &method.about.origin);
            ensure!(
                !above.method.access.contains(Access::FINAL),
                "{origin} would override the final `{}`",
                shown(above)
            );
            let gives_objects = [&ty.result, &own.result]
                .iter()
                .all(|it| it.as_ref().is_some_and(JvmType::is_reference));
            ensure!(
                gives_objects || ty.result == own.result,
                "{origin} would override `{}`, which has another result",
                shown(above)
            );
            if present.insert((method.name.clone(), ty.clone())) {
                let invoke = if class.is_interface() { Invoke::Interface } else { Invoke::Virtual };
                let mut bridge = Method::support(
                    class,
                    &method.name,
                    Body::Forward(invoke, class.method_ref(method)),
                );
                bridge.access = method.access & (access::PUBLIC | access::PROTECTED)
                    | access::BRIDGE
                    | access::SYNTHETIC;
                bridge.result = ty.result.as_ref().map(Type::from);
                bridges.push(
                    ty.params
                        .iter()
                        .fold(bridge, |it, ty| it.taking("", Type::from(ty).nullable())),
                );
            }
        }
    }
    class.methods.extend(bridges);
    Ok(())
}

fn check_is_concrete(class: &Class, inherited: &[Inherited]) -> Result<()> {
    let is_own = |above: &Inherited| {
        let mut own = class.methods.iter().filter(|it| !it.is_static());
        own.any(|it| above.is_overridden_by(&it.name, &it.erased().params))
    };
    match still_abstract(inherited).find(|it| !is_own(it)) {
        Some(method) => bail!(
            "{} does not implement `{}`\nhelp: export that method, or declare the class `abstract`",
            class.about.origin,
            shown(method)
        ),
        None => Ok(()),
    }
}

fn check_superclass(
    class: &Class,
    superclass: &java::Class,
    is_given: &dyn Fn(&Class) -> bool,
) -> Result<()> {
    let (name, origin) = (superclass.name.replace('/', "."), &class.about.origin);
    if superclass.access.intersects(Access::FINAL | Access::INTERFACE) {
        bail!("{origin} cannot extend `{name}`, which is final or an interface");
    }
    if class.access() & access::ENUM != 0 {
        return Ok(());
    }
    let constructors = superclass
        .methods
        .iter()
        .filter(|it| it.is_constructor() && !it.access.contains(Access::SYNTHETIC));
    let choices = Vec::from_iter(constructors.map(|it| spelled(&it.descriptor.params)));
    for method in &class.methods {
        let wanted = match &method.body {
            Body::Construct(_) => {
                spelled(&Vec::from_iter(method.super_arguments().iter().map(|it| it.0.clone())))
            }
            Body::Adopt(_) if class.superclass.is_some() => {
                bail!(
                    "{} needs the option `constructor`, since its class extends another",
                    method.about.origin
                )
            }
            _ => continue,
        };
        ensure!(
            choices.contains(&wanted),
            "{} calls `super{wanted}`, which `{name}` lacks\nhelp: end its `java` option with \
             `{{ super(..); }}`, and cast the arguments to one of {}",
            method.about.origin,
            choices.join(", ")
        );
    }
    let can_wrap = choices.contains(&spelled(&[])) && class.access() & access::ABSTRACT == 0;
    ensure!(
        can_wrap || !is_given(class),
        "Rust cannot give Java a {origin}, which is abstract or needs arguments for `super`\n\
         help: call one of its Java constructors through bindings"
    );
    Ok(())
}
