//! The Java API: what is declared, and what each method does. It holds no bytecode and no source.

use std::collections::BTreeSet;
use std::sync::Arc;

use ironjar_classfile::{
    Annotation, FieldRef, Invoke, JvmType, Literal, MethodRef, MethodType, Name, access,
};
use ironjar_java_model::ClassName;
use ironjar_schema::Kind;
use ironjar_schema::items::Label;
use ironjar_symbols::SymbolId;

use crate::bridge::Bridge;
use crate::declaration::{Argument, Declaration, DeclaredMethod, Subject};
use crate::delegation::{DefaultValue, Delegation};
use crate::types::Type;

/// The first Java release with sealed types, and the first lasting one with records.
pub const SEALED_RELEASE: u16 = 17;

/// Where a declaration comes from, and what is said of it.
#[derive(Debug, Clone, Default)]
pub struct About {
    /// The Rust item, as a message names it.
    pub origin: String,
    /// Markdown.
    pub docs: String,
    pub deprecated: Option<String>,
    /// Kotlin's. Reflection sees those of a class, and no others.
    pub annotations: Vec<Annotation>,
    /// Generated annotations that reflection sees.
    pub reflected: Vec<Annotation>,
    pub(crate) declaration: Option<Arc<Declaration>>,
    /// The dotted name of the service that a class provides.
    pub service: Option<String>,
}

impl About {
    pub fn item(path: &str, label: &Label) -> Self {
        let (docs, deprecated) = (label.docs.clone(), label.deprecated.clone());
        Self {
            origin: format!("`{path}`"),
            docs,
            deprecated,
            service: label.service.clone(),
            ..Self::default()
        }
    }

    /// Whether a `java` option gives more than annotations.
    pub(crate) fn is_declared(&self) -> bool {
        self.declaration.as_ref().is_some_and(|it| !matches!(it.subject, Subject::Unchanged))
    }

    pub(crate) fn declared_class(&self) -> Option<&ironjar_java_model::Class> {
        self.declaration.as_ref()?.class()
    }

    pub(crate) fn declared_method(&self) -> Option<&DeclaredMethod> {
        self.declaration.as_ref()?.method()
    }

    pub(crate) fn user_annotations(&self) -> impl Iterator<Item = &Annotation> {
        self.declaration.iter().flat_map(|it| &it.annotations)
    }

    /// For what is not in the Rust source: `what` belongs to `owner`.
    pub fn generated(what: &str, owner: &Self) -> Self {
        Self { origin: format!("the generated {what} of {}", owner.origin), ..Self::default() }
    }

    pub fn with_docs(self, docs: &str) -> Self {
        Self { docs: docs.to_owned(), ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClassKind {
    /// Only statics.
    Module,
    Value,
    Variant,
    Object,
    Enum,
    JavaEnum,
    Trait,
    /// Holds the computed constants of an interface, which inherits them.
    Constants,
    Exception,
    Functional,
    /// In the private package, and in the JAR only if something refers to it.
    Hidden,
    /// Synthetic, and used only by Kotlin's callers.
    ForKotlin,
    /// An interface that is empty for Java, and generic for Kotlin.
    KotlinBase,
}

#[derive(Debug, Clone)]
pub struct Class {
    pub name: ClassName,
    pub kind: ClassKind,
    pub about: About,
    pub type_params: Vec<String>,
    pub superclass: Option<Type>,
    pub interfaces: Vec<Type>,
    /// An enum's variants and subtypes.
    pub permitted: Vec<ClassName>,
    /// The nested classes that only Kotlin uses.
    pub kotlin_nested: Vec<ClassName>,
    /// The other nested classes, with their flags.
    pub declared_nested: Vec<(ClassName, u16)>,
    /// The members that a module has, and not a type.
    pub top_level: BTreeSet<String>,
    /// An interface with one abstract method.
    pub is_functional: bool,
    pub is_open: bool,
    pub is_record: bool,
    /// An object that Rust may have in an `Arc`.
    pub is_counted: bool,
    pub fields: Vec<Field>,
    pub methods: Vec<Method>,
}

impl Class {
    pub fn new(name: ClassName, kind: ClassKind, about: About) -> Self {
        Self {
            name,
            kind,
            about,
            type_params: Vec::new(),
            superclass: None,
            interfaces: Vec::new(),
            permitted: Vec::new(),
            kotlin_nested: Vec::new(),
            declared_nested: Vec::new(),
            top_level: BTreeSet::new(),
            is_functional: false,
            is_open: false,
            is_record: false,
            is_counted: false,
            fields: Vec::new(),
            methods: Vec::new(),
        }
    }

    pub fn is_interface(&self) -> bool {
        use ClassKind::*;
        matches!(self.kind, Enum | Trait | Constants | Functional | KotlinBase)
    }

    /// Its flags as a member of its outer class, if it has one.
    pub fn access(&self) -> u16 {
        match (self.about.declared_class(), self.kind) {
            (Some(declared), _) => declared.access.bits(),
            _ if self.is_interface() => access::PUBLIC | access::INTERFACE | access::ABSTRACT,
            (_, ClassKind::JavaEnum) => access::PUBLIC | access::FINAL | access::ENUM,
            (_, ClassKind::Hidden) => 0,
            (_, ClassKind::ForKotlin) => access::PUBLIC | access::FINAL | access::SYNTHETIC,
            _ if self.is_open => access::PUBLIC,
            _ => access::PUBLIC | access::FINAL,
        }
    }

    pub(crate) fn has_declarations(&self) -> bool {
        let members =
            self.methods.iter().map(|it| &it.about).chain(self.fields.iter().map(|it| &it.about));
        members.chain([&self.about]).any(About::is_declared)
    }

    pub fn ty(&self) -> Type {
        let rust = match self.kind {
            ClassKind::Value => Kind::Value,
            ClassKind::Variant | ClassKind::Enum | ClassKind::JavaEnum => Kind::Enum,
            ClassKind::Object => Kind::Object,
            ClassKind::Trait => Kind::Trait,
            _ => Kind::JavaClass,
        };
        Type::class(self.name.clone(), Vec::new()).noted(rust)
    }

    pub fn superclass_name(&self) -> Name {
        self.superclass.as_ref().map_or_else(JvmType::object, Type::erased).constant_name()
    }

    /// Those that hold the Rust value.
    pub fn instance_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields
            .iter()
            .filter(|field| field.access & access::STATIC == 0 && field.value.is_none())
    }

    pub fn field_ref(&self, field: &Field) -> Arc<FieldRef> {
        FieldRef::new(&self.name.binary(), &field.name, field.ty.erased())
    }

    /// How one of its methods is called. A constructor's caller has made the object.
    pub fn invocation(&self, method: &Method) -> (Invoke, Arc<MethodRef>) {
        let invoke = match method {
            _ if method.is_constructor() => Invoke::Special,
            _ if method.is_static() => Invoke::Static,
            _ if self.is_interface() => Invoke::Interface,
            _ => Invoke::Virtual,
        };
        (invoke, self.method_ref(method))
    }

    pub fn method_ref(&self, method: &Method) -> Arc<MethodRef> {
        let make = if self.is_interface() { MethodRef::in_interface } else { MethodRef::new };
        make(&self.name.binary(), &method.name, method.erased())
    }
}

#[derive(Debug, Clone)]
pub struct Field {
    pub access: u16,
    pub name: String,
    pub ty: Type,
    pub about: About,
    /// For an instance field, only a shim that takes `this`.
    pub value: Option<Value>,
}

/// A field's first value.
#[derive(Debug, Clone)]
pub enum Value {
    Literal(Literal),
    Shim(SymbolId),
    /// A new instance of the field's type.
    Instance,
    /// The constant of a Java enum with this ordinal.
    EnumConstant(i32),
    /// The array of a Java enum's constants.
    EnumConstants,
    /// The instance fields as a stream has them.
    SerialFields,
}

#[derive(Debug, Clone)]
pub struct Method {
    pub access: u16,
    pub name: String,
    pub params: Vec<Param>,
    pub result: Option<Type>,
    pub throws: Option<ClassName>,
    pub about: About,
    pub role: Role,
    /// The property of which it is the getter or the setter.
    pub property: Option<String>,
    pub body: Body,
}

/// One that is not nullable is checked on entry.
#[derive(Debug, Clone)]
pub struct Param {
    pub name: String,
    pub ty: Type,
    pub default: Option<DefaultValue>,
    pub annotations: Vec<Annotation>,
}

impl Param {
    pub fn new(name: &str, ty: Type) -> Self {
        Self { name: name.to_owned(), ty, default: None, annotations: Vec::new() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    /// Stands for a Rust function.
    Function,
    /// Declares or implements the trait's method with this Rust path.
    OfTrait(String),
    /// A getter or a `componentN`, which gives way to a user's method.
    Accessor,
    /// Leaves out parameters that have defaults. Kotlin has no need of it.
    Overload,
    /// Any other generated method. Those of a subtype override those of its enum.
    Support,
}

#[derive(Debug, Clone)]
pub enum Body {
    Abstract,
    /// Passes `this`, unless the method is static, and the parameters.
    Shim(SymbolId),
    /// The same, where the shim polls a future once.
    PolledShim(SymbolId),
    /// Passes `this` so many times, and the parameters.
    ShimWithReceivers(SymbolId, usize),
    Bridge(Box<Bridge>),
    /// Kotlin's `copy$default`, which fills in the fields that its masks name, and makes this class.
    CopyWithDefaults(Box<Class>),
    /// Passes `this` and the parameters to another method.
    Forward(Invoke, Arc<MethodRef>),
    Delegation(Box<Delegation>),
    Int(i32),
    /// Gives a field of `this`, or a static one.
    Get(Box<Field>),
    /// Gives a field of the parameter if that is of this class, and else null.
    GetIfInstance(Box<Field>),
    /// A constructor that sets the instance fields to its first parameters.
    Assign,
    /// A constructor that takes the instance fields from what the shim gives.
    Adopt(SymbolId),
    /// An object's constructor, whose shim gives the cell.
    Construct(SymbolId),
    /// A constructor that only passes its parameters to the superclass's.
    Super,
    /// An exception's constructor. The last parameter is the error.
    Exception,
    /// Takes what an exception's constructor does, and calls that of the error's variant.
    VariantException {
        index: (Invoke, Arc<MethodRef>),
        variants: Vec<Arc<MethodRef>>,
        otherwise: Arc<MethodRef>,
    },
    /// Makes an instance around the parameter, which is a cell.
    Wrap,
    /// Releases the cell in this field.
    Close(Arc<FieldRef>),
    CallClosure,
    EqualFields,
    HashFields,
    ShowFields,
    WriteObject,
    ReadObject,
    /// `equals` by a shim, among the instances of `peer`. For an enum, `index` tells the foreign ones.
    EqualByShim {
        shim: SymbolId,
        peer: ClassName,
        index: Option<Arc<MethodRef>>,
    },
    EnumValues(Box<Field>),
    EnumValueOf,
}

impl Method {
    pub const CONSTRUCTOR: &str = "<init>";

    /// A public generated method of `class`, with no parameters and no result yet.
    pub fn support(class: &Class, name: &str, body: Body) -> Self {
        let what =
            if name == Self::CONSTRUCTOR { "constructor".to_owned() } else { format!("`{name}`") };
        Self {
            access: access::PUBLIC,
            name: name.to_owned(),
            params: Vec::new(),
            result: None,
            throws: None,
            about: About::generated(&what, &class.about),
            role: Role::Support,
            property: None,
            body,
        }
    }

    pub fn taking(mut self, name: &str, ty: Type) -> Self {
        self.params.push(Param::new(name, ty));
        self
    }

    pub fn giving(self, result: Type) -> Self {
        Self { result: Some(result), ..self }
    }

    pub fn with_access(self, access: u16) -> Self {
        Self { access, ..self }
    }

    pub fn of_property(self, name: &str) -> Self {
        Self { property: Some(name.to_owned()), ..self }
    }

    pub fn with_docs(self, docs: &str) -> Self {
        Self { about: self.about.with_docs(docs), ..self }
    }

    pub fn is_static(&self) -> bool {
        self.access & access::STATIC != 0
    }

    pub fn is_constructor(&self) -> bool {
        self.name == Self::CONSTRUCTOR
    }

    pub fn erased(&self) -> MethodType {
        let params = self.params.iter().map(|param| param.ty.erased());
        MethodType::new(params, self.result.as_ref().map(Type::erased))
    }

    pub(crate) fn super_arguments(&self) -> &[(JvmType, Argument)] {
        self.about.declared_method().map_or(&[], |it| &it.super_arguments)
    }

    /// What no two methods of a class may share.
    pub fn signature(&self) -> (String, Vec<JvmType>) {
        (self.name.clone(), self.erased().params)
    }
}
