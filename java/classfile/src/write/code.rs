//! A method's instructions, before layout.
//!
//! Each local keeps one type for the whole method, so frames need no class hierarchy.

use std::sync::Arc;

use crate::{Condition, FieldRef, JvmType, Literal, LocalName, MethodRef, MethodType, Name, Op};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label(pub(crate) u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Local(pub(crate) u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Invoke {
    Virtual = 182,
    Special,
    Static,
    Interface,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum FieldAccess {
    GetStatic = 178,
    PutStatic,
    Get,
    Put,
}

/// An `invokedynamic` call site.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct DynamicCall {
    pub bootstrap: Arc<MethodRef>,
    pub arguments: Vec<Name>,
    pub name: Name,
    pub ty: MethodType,
}

#[derive(Debug, Clone)]
pub(crate) struct Switch {
    /// Sorted by key.
    pub cases: Vec<(i32, Label)>,
    pub default: Label,
}

impl Switch {
    /// The length of a `tableswitch`, unless it would be much larger than a `lookupswitch`.
    pub fn table_len(&self) -> Option<usize> {
        let span = i64::from(self.cases.last()?.0) - i64::from(self.cases[0].0) + 1;
        (span as usize <= 2 * self.cases.len() + 4).then_some(span as usize)
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Insn {
    Label(Label),
    Line(u16),
    Op(Op),
    Null,
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(Name),
    Class(Name),
    Load(Local),
    Store(Local),
    Dup,
    Pop,
    Goto(Label),
    Jump(Condition, Label),
    Switch(Box<Switch>),
    Return,
    Throw,
    Field(FieldAccess, Arc<FieldRef>),
    Invoke(Invoke, Arc<MethodRef>),
    Dynamic(Arc<DynamicCall>),
    New(Name),
    NewObjectArray(Name),
    Cast(Name),
    InstanceOf(Name),
}

#[derive(Debug, Clone)]
pub(crate) struct Handler {
    pub start: Label,
    pub end: Label,
    pub target: Label,
    pub class: Name,
}

#[derive(Debug, Clone)]
pub struct Code {
    pub(crate) insns: Vec<Insn>,
    /// The first slot and the type of each local, parameters first.
    pub(crate) locals: Vec<(u32, JvmType)>,
    pub(crate) params: usize,
    pub(crate) result: Option<JvmType>,
    pub(crate) labels: u32,
    pub(crate) handlers: Vec<Handler>,
    pub(crate) names: Vec<(Local, Arc<LocalName>)>,
}

impl Code {
    /// Starts the body of a static method.
    pub fn new(ty: &MethodType) -> Self {
        Self::with_params(ty.params.iter().cloned(), ty)
    }

    /// Starts the body of an instance method, where parameter 0 is `this`. A constructor must
    /// call its superclass's before it branches.
    pub fn for_instance(class: &str, ty: &MethodType) -> Self {
        Self::with_params([JvmType::class(class)].into_iter().chain(ty.params.iter().cloned()), ty)
    }

    fn with_params(params: impl Iterator<Item = JvmType>, ty: &MethodType) -> Self {
        let mut code = Self {
            insns: Vec::new(),
            locals: Vec::new(),
            params: 0,
            result: ty.result.clone(),
            labels: 0,
            handlers: Vec::new(),
            names: Vec::new(),
        };
        code.params = params.map(|param| code.new_local(param)).count();
        code
    }

    pub fn param(&self, index: usize) -> Local {
        assert!(index < self.params, "no parameter {index}");
        Local(index as u32)
    }

    pub fn new_local(&mut self, ty: JvmType) -> Local {
        self.locals.push((self.slots(), ty));
        Local(self.locals.len() as u32 - 1)
    }

    /// The local that debuggers show under this name. Nothing loads it.
    pub fn named_local(&mut self, name: &Arc<LocalName>) -> Local {
        if let Some((local, _)) = self.names.iter().find(|it| it.1 == *name) {
            return *local;
        }
        let local = self.new_local(if name.ty.is_reference() {
            JvmType::object()
        } else {
            name.ty.clone()
        });
        self.names.push((local, name.clone()));
        local
    }

    pub(crate) fn slots(&self) -> u32 {
        self.locals.last().map_or(0, |(slot, ty)| slot + ty.slots())
    }

    pub fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    fn push(&mut self, insn: Insn) -> &mut Self {
        self.insns.push(insn);
        self
    }

    pub fn bind(&mut self, label: Label) -> &mut Self {
        self.push(Insn::Label(label))
    }

    /// Binds a new label at the current position.
    pub fn here(&mut self) -> Label {
        let label = self.new_label();
        self.bind(label);
        label
    }

    /// Lines that a class file cannot hold are recorded as unknown.
    pub fn line(&mut self, line: u32) -> &mut Self {
        self.push(Insn::Line(u16::try_from(line).unwrap_or(0)))
    }

    pub fn op(&mut self, op: Op) -> &mut Self {
        self.push(Insn::Op(op))
    }

    pub fn null(&mut self) -> &mut Self {
        self.push(Insn::Null)
    }

    pub fn int(&mut self, value: i32) -> &mut Self {
        self.push(Insn::Int(value))
    }

    pub fn long(&mut self, value: i64) -> &mut Self {
        match value {
            // Shorter than `ldc2_w`, or as short and with no constant.
            -1 | 2..=127 | -128..=-2 => self.int(value as i32).op(Op::I2L),
            _ => self.push(Insn::Long(value)),
        }
    }

    pub fn float(&mut self, value: f32) -> &mut Self {
        self.push(Insn::Float(value))
    }

    pub fn double(&mut self, value: f64) -> &mut Self {
        self.push(Insn::Double(value))
    }

    pub fn string(&mut self, value: &str) -> &mut Self {
        self.push(Insn::String(value.into()))
    }

    pub fn literal(&mut self, value: &Literal) -> &mut Self {
        match value {
            Literal::Int(value) => self.int(*value),
            Literal::Long(value) => self.long(*value),
            Literal::Float(value) => self.float(*value),
            Literal::Double(value) => self.double(*value),
            Literal::String(value) => self.string(value),
        }
    }

    /// Pushes the `Class` of a reference type.
    pub fn class(&mut self, ty: &JvmType) -> &mut Self {
        self.push(Insn::Class(ty.constant_name()))
    }

    pub fn load(&mut self, local: Local) -> &mut Self {
        self.push(Insn::Load(local))
    }

    pub fn load_param(&mut self, index: usize) -> &mut Self {
        self.load(self.param(index))
    }

    pub fn load_params(&mut self) -> &mut Self {
        self.insns.extend((0..self.params as u32).map(|index| Insn::Load(Local(index))));
        self
    }

    pub fn store(&mut self, local: Local) -> &mut Self {
        self.push(Insn::Store(local))
    }

    /// Duplicates the top value, whatever its size.
    pub fn dup(&mut self) -> &mut Self {
        self.push(Insn::Dup)
    }

    /// Drops the top value, whatever its size.
    pub fn pop(&mut self) -> &mut Self {
        self.push(Insn::Pop)
    }

    pub fn goto(&mut self, target: Label) -> &mut Self {
        self.push(Insn::Goto(target))
    }

    pub fn jump(&mut self, condition: Condition, target: Label) -> &mut Self {
        self.push(Insn::Jump(condition, target))
    }

    pub fn switch(&mut self, mut cases: Vec<(i32, Label)>, default: Label) -> &mut Self {
        cases.sort_by_key(|case| case.0);
        self.push(Insn::Switch(Box::new(Switch { cases, default })))
    }

    /// Returns, with the top value if the method has a result.
    pub fn ret(&mut self) -> &mut Self {
        self.push(Insn::Return)
    }

    pub fn throw(&mut self) -> &mut Self {
        self.push(Insn::Throw)
    }

    pub fn field(&mut self, access: FieldAccess, field: &Arc<FieldRef>) -> &mut Self {
        self.push(Insn::Field(access, field.clone()))
    }

    pub fn invoke(&mut self, kind: Invoke, method: &Arc<MethodRef>) -> &mut Self {
        self.push(Insn::Invoke(kind, method.clone()))
    }

    pub fn invoke_static(&mut self, method: &Arc<MethodRef>) -> &mut Self {
        self.invoke(Invoke::Static, method)
    }

    pub fn invoke_dynamic(&mut self, call: &Arc<DynamicCall>) -> &mut Self {
        self.push(Insn::Dynamic(call.clone()))
    }

    pub fn new_object(&mut self, class: &str) -> &mut Self {
        self.push(Insn::New(class.into()))
    }

    pub fn new_object_array(&mut self, element: &JvmType) -> &mut Self {
        self.push(Insn::NewObjectArray(element.constant_name()))
    }

    /// Emits nothing for `Object` or a primitive.
    pub fn cast(&mut self, ty: &JvmType) -> &mut Self {
        if !ty.is_reference() || ty.is_object() {
            return self;
        }
        self.push(Insn::Cast(ty.constant_name()))
    }

    pub fn instance_of(&mut self, ty: &JvmType) -> &mut Self {
        self.push(Insn::InstanceOf(ty.constant_name()))
    }

    /// Handlers are tried in the order in which they were added.
    pub fn catch(&mut self, start: Label, end: Label, class: &Name, target: Label) -> &mut Self {
        self.handlers.push(Handler { start, end, target, class: class.clone() });
        self
    }

    /// Assigns every unnamed local on entry. Frames are then all alike, and take a byte or two each.
    pub fn clear_locals_on_entry(&mut self) {
        let is_unnamed = |it: &(usize, _)| self.names.iter().all(|own| own.0.0 as usize != it.0);
        let unnamed = self.locals.iter().enumerate().skip(self.params).filter(is_unnamed);
        let clearing = unnamed.flat_map(|(i, (_, ty))| {
            let zero = match ty {
                JvmType::Long => Insn::Long(0),
                JvmType::Float => Insn::Float(0.0),
                JvmType::Double => Insn::Double(0.0),
                JvmType::Class(_) | JvmType::Array(_) => Insn::Null,
                _ => Insn::Int(0),
            };
            [zero, Insn::Store(Local(i as u32))]
        });
        let clearing: Vec<Insn> = clearing.collect();
        self.insns.splice(0..0, clearing);
    }

    /// An upper bound on the bytes of bytecode.
    pub fn size(&self) -> usize {
        self.insns.iter().map(|insn| self.size_of(insn)).sum()
    }

    fn size_of(&self, insn: &Insn) -> usize {
        match insn {
            Insn::Label(_) | Insn::Line(_) => 0,
            Insn::Op(_) | Insn::Null | Insn::Dup | Insn::Pop | Insn::Return | Insn::Throw => 1,
            Insn::Int(-1..=5) | Insn::Long(0 | 1) => 1,
            Insn::Int(-128..=127) => 2,
            Insn::Load(local) | Insn::Store(local) => match self.locals[local.0 as usize].0 {
                0..=3 => 1,
                4..=255 => 2,
                _ => 4,
            },
            Insn::Switch(switch) => {
                switch.table_len().map_or(12 + 8 * switch.cases.len(), |len| 16 + 4 * len)
            }
            Insn::Invoke(Invoke::Interface, _) | Insn::Dynamic(_) => 5,
            _ => 3,
        }
    }
}
