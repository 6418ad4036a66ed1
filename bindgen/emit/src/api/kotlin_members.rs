//! The members that a Kotlin class offers. A method that its metadata does not list is hidden.

use std::sync::Arc;

use ironjar_java_model::resolve::Resolved;
use ironjar_java_model::{Access, Class, Field, Method, Name, Nullability};
use ironjar_kotlin::declarations::{self, Function, Members, Metadata, Property, Visibility};
use ironjar_kotlin::flags::class::{ANNOTATION, ENUM, OBJECT};

use super::kotlin_functions::Site;
use super::members::{Candidate, Candidates};
use super::{Library, Member, Receiver};
use crate::report::{LeftOut, Reason};

const INSTANCE: &str = "INSTANCE";
const ENUM_STATICS: [&str; 3] = ["getEntries", "valueOf", "values"];

impl Library<'_> {
    /// `None` if the class is to be bound as Java's.
    pub(super) fn kotlin_candidates(
        &self,
        class: &Class,
        args: &[Resolved],
        is_own: bool,
    ) -> Option<Candidates> {
        let mut found = Candidates::default();
        match &*self.metadata(class)? {
            Metadata::Class(declared) => {
                let name = format!("{}$DefaultImpls", class.name);
                let helper = class.is_interface().then(|| self.class_path.find(&name)).flatten();
                let site = Site::new(self, class, args, helper.as_deref().into_iter());
                site.add_members(&declared.members, &class.fields, &mut found);
                if is_own {
                    site.add_statics(declared, &mut found);
                }
            }
            Metadata::File(members) if is_own => {
                let site = Site::new(self, class, args, [].into_iter());
                site.add_members(members, &class.fields, &mut found);
            }
            Metadata::MultiFileFacade(names) if is_own => {
                let parts = names.iter().map(|name| self.class_path.find(name));
                let parts: Vec<Arc<Class>> = parts.collect::<Option<_>>()?;
                let site = Site::new(self, class, args, parts.iter().map(|part| &**part));
                for part in &parts {
                    let Metadata::File(members) = &*self.metadata(part)? else { return None };
                    site.add_members(members, &[&*class.fields, &part.fields].concat(), &mut found);
                }
            }
            _ => {}
        }
        Some(found)
    }
}

impl Site<'_> {
    fn add_members(&self, members: &Members, fields: &[Field], found: &mut Candidates) {
        for function in &members.functions {
            self.add_function(function, None, found);
        }
        for property in &members.properties {
            for accessor in property.getter.iter().chain(&property.setter) {
                self.add_function(accessor, Some(property), found);
            }
            self.add_backing_field(property, fields, found);
        }
    }

    fn add_function(&self, function: &Function, of: Option<&Property>, found: &mut Candidates) {
        let method = self.method(&function.method);
        let annotated = of.and_then(|property| self.method(property.annotations.as_ref()?));
        let deprecation = annotated.iter().chain(&method).find_map(|it| it.deprecation.clone());
        let is_synthetic = method.is_some_and(|it| it.access.contains(Access::SYNTHETIC));
        // `DeprecatedSinceKotlin` hides a function with no level in `Deprecated`.
        let is_withdrawn = deprecation.as_ref().is_some_and(|it| {
            it.is_error || is_synthetic && !function.is_reified && function.result.is_some()
        });
        let access = match function.visibility {
            _ if is_withdrawn => return,
            Visibility::Hidden => return,
            Visibility::Public => Access::PUBLIC,
            Visibility::Protected => Access::PROTECTED,
        };
        let visible = Access::PUBLIC | Access::PROTECTED;
        let member = match method.filter(|method| method.access.intersects(visible)) {
            _ if function.is_reified => Err(Reason::Reified),
            None => Err(Reason::InlineOnly),
            // The class's trait has it.
            Some(method) if access != Access::PUBLIC && is_overridable(method) => return,
            Some(method) => self.member(function, method),
        };
        match member {
            Ok(mut member) => {
                member.deprecation = deprecation;
                member.kotlin.is_accessor = of.is_some();
                if of.is_some() && function.result.is_none() {
                    member.kotlin.name = Some(setter_name(&function.name));
                }
                found.members.push(Candidate::counted(access, vec![member]));
            }
            Err(reason) if access == Access::PUBLIC => found.left_out.push(LeftOut {
                class: self.class.name.clone(),
                member: spelling(function),
                reason,
            }),
            Err(_) => {}
        }
    }

    /// A constant, or a property with `@JvmField`.
    fn add_backing_field(&self, property: &Property, fields: &[Field], found: &mut Candidates) {
        let is_exposed = property.getter.is_none() && property.visibility != Visibility::Hidden;
        let name = property.field.as_ref().filter(|_| is_exposed);
        let Some(field) = name.and_then(|name| fields.iter().find(|it| it.name == *name)) else {
            return;
        };
        let mut shown = field.clone();
        let unboxed = self.refine(&mut shown.ty, &property.ty, &field.descriptor);
        // Only an unsigned constant has a value class, and else the JVM's type will do.
        let is_plain = unboxed.is_some() && field.constant.is_none();
        self.add_field(if is_plain { field } else { &shown }, found);
    }

    fn add_field(&self, field: &Field, found: &mut Candidates) {
        if field.access.intersects(Access::PUBLIC | Access::PROTECTED)
            && !field.deprecation.as_ref().is_some_and(|it| it.is_error)
        {
            let members = Member::field(self.library.class_path, self.class, self.args, field);
            found.members.push(Candidate::counted(field.access, members));
        }
    }

    /// What no subclass inherits.
    fn add_statics(&self, declared: &declarations::Class, found: &mut Candidates) {
        let (class, is_object) = (self.class, declared.is_of_kind(OBJECT));
        if is_object {
            let statics: Vec<_> = self.made_static(&found.members, &class.name, INSTANCE).collect();
            found.members.extend(statics);
        }
        for constructor in declared.constructors.iter().filter(|_| !declared.is_of_kind(ANNOTATION))
        {
            self.add_function(constructor, None, found);
        }
        let is_instance =
            |it: &&Field| it.access.contains(Access::ENUM) || is_object && &*it.name == INSTANCE;
        class.fields.iter().filter(is_instance).for_each(|field| self.add_field(field, found));
        let is_generated = |it: &&Method| it.is_static() && ENUM_STATICS.contains(&&*it.name);
        let has_generated = declared.is_of_kind(ENUM);
        for method in class.methods.iter().filter(|it| has_generated && is_generated(it)) {
            let mut member = Member::method(self.library.class_path, class, self.args, method);
            member.result.iter_mut().for_each(|it| it.nullability = Nullability::NonNull);
            member.kotlin.name = (&*method.name == "getEntries").then(|| "entries".into());
            found.members.push(Candidate::counted(method.access, vec![member]));
        }
        declared.companion.as_ref().and_then(|name| self.add_companion(name, found));
    }

    fn add_companion(&self, name: &str, found: &mut Candidates) -> Option<()> {
        let library = self.library;
        let companion = library.class_path.find(&format!("{}${name}", self.class.name))?;
        let field = self.class.fields.iter().find(|field| *field.name == *name)?;
        let metadata = library.metadata(&companion)?;
        let Metadata::Class(declared) = &*metadata else { return None };
        (declared.visibility() == Visibility::Public).then_some(())?;

        self.add_field(field, found);
        for property in &declared.members.properties {
            self.add_backing_field(property, &self.class.fields, found);
        }
        let mut its_own = Candidates::default();
        let site = Site::new(library, &companion, &[], [].into_iter());
        site.add_members(&declared.members, &[], &mut its_own);
        found.members.extend(self.made_static(&its_own.members, &companion.name, name));
        Some(())
    }

    /// The methods of a singleton, as functions that find it in a field of this class.
    fn made_static(
        &self,
        members: &[Candidate],
        class: &Name,
        field: &str,
    ) -> impl Iterator<Item = Candidate> {
        let (class, holder) = (class.clone(), self.class.name.clone());
        let receiver = Receiver::Singleton { class, holder, field: field.into() };
        let public = members.iter().filter(|it| it.access.contains(Access::PUBLIC));
        let methods = public.map(|it| &it.members[0]).filter(|it| it.is_method() && !it.is_static);
        methods.map(move |method| {
            let mut member = Member { is_static: true, ..method.clone() };
            member.kotlin.receiver = Some(receiver.clone());
            Candidate { access: Access::PUBLIC, members: vec![member], is_counted: false }
        })
    }
}

fn is_overridable(method: &Method) -> bool {
    !method.is_constructor() && !method.access.intersects(Access::FINAL | Access::STATIC)
}

fn setter_name(property: &str) -> Name {
    let mut letters = property.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    "set".chars().chain(first).chain(letters).collect::<String>().into()
}

/// As Kotlin spells it, with the receiver first.
fn spelling(function: &Function) -> String {
    let types = function.receiver.iter().chain(function.params.iter().map(|param| &param.ty));
    let classes: Vec<&str> = types.map(|ty| ty.class.as_deref().unwrap_or("T")).collect();
    format!("{}({})", function.name, classes.join(", ").replace('/', ".")).escape_debug().collect()
}
