//! Which methods never give null, by their contracts and their bytecode.
//!
//! Each claim holds if all those that it rests on do. So it fails only if it leads to one that
//! fails by itself, whatever the order in which they are asked, and recursion is no obstacle.

mod code;
mod contracts;
mod flow;

use std::collections::HashMap;
use std::rc::Rc;

use ironjar_classfile::{FieldRef, MethodRef};

use self::code::{Code, Found};
pub use self::contracts::promises_non_null;
use self::contracts::{declaration, is_customary, stated};
use self::flow::{Flow, Source};
use crate::{Access, Class, ClassPath, JvmType, Method, Name, Nullability};

/// That something is never null.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Claim {
    Source(Source),
    /// What the code of a class's method gives.
    Body(Name, usize),
}

pub struct NonNullResults<'a> {
    class_path: &'a ClassPath,
    code: Code<'a>,
    settled: HashMap<Claim, bool>,
    flows: HashMap<(Name, usize), Option<Rc<Flow>>>,
    checked: HashMap<MethodRef, Vec<usize>>,
}

impl<'a> NonNullResults<'a> {
    pub fn new(class_path: &'a ClassPath) -> Self {
        let (settled, flows, checked) = Default::default();
        Self { class_path, code: Code::new(class_path), settled, flows, checked }
    }

    /// Whether a call of `method` on `class` never gives null, unless it reaches an override that
    /// is not released with the class.
    pub fn includes(&mut self, class: &Class, method: &Method) -> bool {
        let is_virtual = !method.is_static();
        let method = MethodRef::new(&class.name, &method.name, method.descriptor.clone());
        let claim = Claim::Source(Source::Call { method, is_virtual });
        self.settle(claim.clone());
        self.settled[&claim]
    }

    fn settle(&mut self, first: Claim) {
        let mut resting_on: HashMap<Claim, Vec<Claim>> = HashMap::new();
        let (mut pending, mut failed) = (vec![first], Vec::new());
        while let Some(claim) = pending.pop() {
            if self.settled.contains_key(&claim) {
                continue;
            }
            self.settled.insert(claim.clone(), true);
            let grounds = self.grounds(&claim);
            let is_refuted = |it: &Claim| self.settled.get(it) == Some(&false);
            let Some(grounds) = grounds.filter(|it| !it.iter().any(is_refuted)) else {
                failed.push(claim);
                continue;
            };
            for ground in grounds {
                resting_on.entry(ground.clone()).or_default().push(claim.clone());
                pending.push(ground);
            }
        }
        while let Some(claim) = failed.pop() {
            failed.extend(resting_on.remove(&claim).unwrap_or_default());
            self.settled.insert(claim, false);
        }
    }

    /// What the claim rests on. `None` if it fails by itself.
    fn grounds(&mut self, claim: &Claim) -> Option<Vec<Claim>> {
        match claim {
            Claim::Source(Source::Field(field)) => self.field_grounds(field),
            Claim::Source(Source::Call { method, is_virtual }) => {
                self.call_grounds(method, *is_virtual)
            }
            Claim::Body(class, index) => {
                let found = (self.code.class(class)?, *index);
                match self.annotation(&found) {
                    Nullability::Unknown => {}
                    stated => return (stated == Nullability::NonNull).then(Vec::new),
                }
                let flow = self.flow(&found)?;
                let sources = flow.sources_of(flow.result.unwrap_or_default())?;
                Some(sources.into_iter().map(Claim::Source).collect())
            }
        }
    }

    /// A final field holds what an initializer stored.
    fn field_grounds(&mut self, field: &FieldRef) -> Option<Vec<Claim>> {
        let class = self.code.declarer(&field.owner, &field.name)?;
        class.fields[&field.name].contains(Access::FINAL).then_some(())?;
        let (mut grounds, mut is_stored) = (Vec::new(), false);
        for (index, _) in class.methods.iter().enumerate().filter(|it| it.1.name.starts_with('<')) {
            let flow = self.flow(&(class.clone(), index))?;
            for (_, doubts) in flow.stored.iter().filter(|(it, _)| it.name == field.name) {
                grounds.extend(flow.sources_of(*doubts)?.into_iter().map(Claim::Source));
                is_stored = true;
            }
        }
        is_stored.then_some(grounds)
    }

    fn call_grounds(&mut self, call: &MethodRef, is_virtual: bool) -> Option<Vec<Claim>> {
        // An array's `clone`.
        if call.owner.starts_with('[') {
            return Some(Vec::new());
        }
        let found = self.code.method(&call.owner, &call.name, &call.ty)?;
        let flow = self.flow(&found);
        let gives_null = flow.as_ref().is_some_and(|flow| flow.gives_literal_null());
        // Libraries do keep null in fields of such types.
        let follows_custom = is_customary(&call.ty) && !flow.is_some_and(|flow| flow.gives_field());
        match stated(self.class_path, &call.owner, &call.name, &call.ty) {
            Nullability::Nullable => return None,
            _ if gives_null => return None,
            Nullability::NonNull => return Some(Vec::new()),
            Nullability::Unknown if follows_custom => return Some(Vec::new()),
            Nullability::Unknown => {}
        }
        let (owner, access) = (self.code.class(&call.owner)?, found.0.methods[found.1].access);
        let is_fixed = access.intersects(Access::FINAL | Access::PRIVATE | Access::STATIC);
        let mut bodies = vec![found];
        if is_virtual && !is_fixed && !owner.access.contains(Access::FINAL) {
            if access.contains(Access::ABSTRACT) && !self.has_known_implementations(call, access) {
                return None;
            }
            for subtype in self.code.subtypes(&owner) {
                bodies.push(self.code.method(&subtype, &call.name, &call.ty)?);
            }
            bodies
                .retain(|(class, index)| !class.methods[*index].access.contains(Access::ABSTRACT));
            // If all only throw, what overrides them is elsewhere.
            bodies.iter().find(|body| self.flow(body).is_some_and(|it| it.result.is_some()))?;
        }
        Some(
            bodies
                .into_iter()
                .map(|(class, index)| Claim::Body(class.name.clone(), index))
                .collect(),
        )
    }

    /// Whether the implementations that are released with an abstract method speak for all. They do
    /// if nobody else can add one, and for the methods of a builder.
    fn has_known_implementations(&self, call: &MethodRef, access: Access) -> bool {
        let Some(class) = self.class_path.find(&call.owner) else { return false };
        let is_visible = |access: Access| access.intersects(Access::PUBLIC | Access::PROTECTED);
        let abstracts = class.methods.iter().filter(|it| it.access.contains(Access::ABSTRACT));
        let may_be_lambda =
            class.is_interface() && class.permitted.is_none() && abstracts.count() <= 1;
        let is_open = is_visible(class.access)
            && is_visible(access)
            && class.permitted.is_none()
            && (class.is_interface()
                || class.methods.iter().any(|it| it.is_constructor() && is_visible(it.access)));
        let is_builders = call.owner.ends_with("Builder")
            && (&*call.name == "build"
                || call.ty.result == Some(JvmType::Class(class.name.clone())));
        !may_be_lambda && (!is_open || is_builders)
    }

    fn annotation(&self, (class, index): &Found<'a>) -> Nullability {
        let (method, class) = (&class.methods[*index], self.class_path.find(&class.name));
        let declared = class.as_ref().and_then(|it| declaration(it, &method.name, &method.ty));
        declared.and_then(|it| it.result.as_ref()).map_or(Nullability::Unknown, |it| it.note)
    }

    fn flow(&mut self, (class, index): &Found<'a>) -> Option<Rc<Flow>> {
        let (key, method) = ((class.name.clone(), *index), &class.methods[*index]);
        if let Some(known) = self.flows.get(&key) {
            return known.clone();
        }
        let is_static = method.access.contains(Access::STATIC);
        let flow = Flow::of(method.steps.as_ref()?, is_static, &mut |it| self.checked_by(it));
        self.flows.entry(key).or_insert(flow.map(Rc::new)).clone()
    }

    /// Only the method's own code counts, so that this does not recurse.
    fn checked_by(&mut self, call: &MethodRef) -> Vec<usize> {
        if let Some(known) = self.checked.get(call) {
            return known.clone();
        }
        let flow =
            self.code.method(&call.owner, &call.name, &call.ty).and_then(|(class, index)| {
                Flow::of(class.methods[index].steps.as_ref()?, true, &mut |_| Vec::new())
            });
        let checked = flow.map(|flow| flow.checked).unwrap_or_default();
        self.checked.entry(call.clone()).or_insert(checked).clone()
    }
}
