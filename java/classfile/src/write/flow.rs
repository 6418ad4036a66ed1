//! Finds what the verifier knows at each label: the stack's types and the locals that are assigned.

use super::code::Insn;
use crate::{Code, FieldAccess, Invoke, JvmType, Label, MethodType, Name};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum StackType {
    Int,
    Long,
    Float,
    Double,
    Null,
    Object(Name),
    /// Made by the `new` at this instruction index.
    Uninitialized(usize),
}

impl StackType {
    pub fn of(ty: &JvmType) -> Self {
        match ty {
            JvmType::Long => Self::Long,
            JvmType::Float => Self::Float,
            JvmType::Double => Self::Double,
            JvmType::Class(_) | JvmType::Array(_) => Self::Object(ty.constant_name()),
            _ => Self::Int,
        }
    }

    pub fn slots(&self) -> u32 {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }

    fn join(&self, other: &Self) -> Self {
        match (self, other) {
            _ if self == other => self.clone(),
            (Self::Null, object @ Self::Object(_)) | (object @ Self::Object(_), Self::Null) => {
                object.clone()
            }
            (Self::Object(_), Self::Object(_)) => Self::Object(JvmType::OBJECT.into()),
            _ => panic!("{self:?} meets {other:?} on the operand stack"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct State {
    pub assigned: Vec<bool>,
    pub stack: Vec<StackType>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Never,
    /// Reached; a `Dup` or `Pop` there works on a value of this many slots.
    WithTop(u8),
}

pub(crate) struct Flow {
    /// By instruction index. Labels in a row share the state of the last one.
    pub states: Vec<Option<State>>,
    pub is_jump_target: Vec<bool>,
    pub reach: Vec<Reach>,
    pub max_stack: u32,
    label_positions: Vec<usize>,
    pending: Vec<usize>,
}

impl Flow {
    pub fn of(code: &Code) -> Self {
        let mut label_positions = vec![usize::MAX; code.labels as usize];
        let mut last_of_run = None;
        for (index, insn) in code.insns.iter().enumerate().rev() {
            match insn {
                Insn::Label(label) => {
                    label_positions[label.0 as usize] = *last_of_run.get_or_insert(index);
                }
                Insn::Line(_) => {}
                _ => last_of_run = None,
            }
        }
        let count = code.insns.len();
        let mut flow = Self {
            states: vec![None; count],
            is_jump_target: vec![false; count],
            reach: vec![Reach::Never; count],
            max_stack: 0,
            label_positions,
            pending: Vec::new(),
        };
        let assigned = (0..code.locals.len()).map(|index| index < code.params).collect();
        flow.walk(code, 0, State { assigned, stack: Vec::new() });
        while let Some(start) = flow.pending.pop() {
            let state = flow.states[start].clone().expect("a pending label has a state");
            flow.enter_handlers(code, start, &state);
            flow.walk(code, start + 1, state);
        }
        flow
    }

    pub fn position(&self, label: Label) -> usize {
        self.label_positions[label.0 as usize]
    }

    /// Locals only ever become assigned, so the states at labels cover a whole range.
    fn enter_handlers(&mut self, code: &Code, position: usize, state: &State) {
        for handler in &code.handlers {
            if (self.position(handler.start)..self.position(handler.end)).contains(&position) {
                let stack = vec![StackType::Object(handler.class.clone())];
                self.jump(handler.target, &State { assigned: state.assigned.clone(), stack });
            }
        }
    }

    fn jump(&mut self, label: Label, state: &State) {
        let position = self.position(label);
        self.is_jump_target[position] = true;
        self.merge(position, state);
    }

    fn merge(&mut self, position: usize, state: &State) {
        let merged = match &self.states[position] {
            None => state.clone(),
            Some(known) => {
                assert_eq!(known.stack.len(), state.stack.len(), "stack heights differ at a label");
                State {
                    assigned: known
                        .assigned
                        .iter()
                        .zip(&state.assigned)
                        .map(|(a, b)| a & b)
                        .collect(),
                    stack: known.stack.iter().zip(&state.stack).map(|(a, b)| a.join(b)).collect(),
                }
            }
        };
        if self.states[position].as_ref() != Some(&merged) {
            self.states[position] = Some(merged);
            self.pending.push(position);
        }
    }

    fn walk(&mut self, code: &Code, start: usize, mut state: State) {
        for (index, insn) in code.insns.iter().enumerate().skip(start) {
            self.max_stack = self.max_stack.max(state.stack.iter().map(StackType::slots).sum());
            self.reach[index] =
                Reach::WithTop(state.stack.last().map_or(0, StackType::slots) as u8);
            state.apply(code, index, insn);
            match insn {
                Insn::Label(label) => return self.merge(self.position(*label), &state),
                Insn::Jump(_, target) => self.jump(*target, &state),
                Insn::Goto(target) => return self.jump(*target, &state),
                Insn::Switch(switch) => {
                    switch.cases.iter().for_each(|case| self.jump(case.1, &state));
                    return self.jump(switch.default, &state);
                }
                Insn::Return | Insn::Throw => return,
                _ => {}
            }
        }
        panic!("control falls off the end of a method");
    }
}

impl State {
    fn apply(&mut self, code: &Code, index: usize, insn: &Insn) {
        let call = |ty: &MethodType, receivers: usize| {
            (ty.params.len() + receivers, ty.result.as_ref().map(StackType::of))
        };
        let (pops, push) = match insn {
            Insn::Label(_) | Insn::Line(_) | Insn::Goto(_) | Insn::Return => (0, None),
            Insn::Op(op) => op.effect(),
            Insn::Null => (0, Some(StackType::Null)),
            Insn::Int(_) => (0, Some(StackType::Int)),
            Insn::Long(_) => (0, Some(StackType::Long)),
            Insn::Float(_) => (0, Some(StackType::Float)),
            Insn::Double(_) => (0, Some(StackType::Double)),
            Insn::String(_) => (0, Some(StackType::of(&JvmType::string()))),
            Insn::Class(_) => (0, Some(StackType::Object("java/lang/Class".into()))),
            Insn::Load(local) => (0, Some(StackType::of(&code.locals[local.0 as usize].1))),
            Insn::Store(local) => {
                self.assigned[local.0 as usize] = true;
                (1, None)
            }
            Insn::Dup => (0, self.stack.last().cloned()),
            Insn::Pop | Insn::Throw | Insn::Switch(_) => (1, None),
            Insn::Jump(condition, _) => (condition.operands(), None),
            Insn::Field(FieldAccess::GetStatic, field) => (0, Some(StackType::of(&field.ty))),
            Insn::Field(FieldAccess::Get, field) => (1, Some(StackType::of(&field.ty))),
            Insn::Field(FieldAccess::PutStatic, _) => (1, None),
            Insn::Field(FieldAccess::Put, _) => (2, None),
            Insn::Invoke(kind, method) => {
                if &*method.name == "<init>" {
                    self.initialize(method.ty.params.len(), &method.owner);
                }
                call(&method.ty, usize::from(*kind != Invoke::Static))
            }
            Insn::Dynamic(site) => call(&site.ty, 0),
            Insn::New(_) => (0, Some(StackType::Uninitialized(index))),
            Insn::NewObjectArray(element) => {
                let is_nested = element.starts_with('[');
                let array = if is_nested { format!("[{element}") } else { format!("[L{element};") };
                (1, Some(StackType::Object(array.into())))
            }
            Insn::Cast(class) => (1, Some(StackType::Object(class.clone()))),
            Insn::InstanceOf(_) => (1, Some(StackType::Int)),
        };
        let height = self.stack.len().checked_sub(pops).expect("the operand stack underflows");
        self.stack.truncate(height);
        self.stack.extend(push);
    }

    fn initialize(&mut self, arguments: usize, class: &Name) {
        let receiver = self.stack[self.stack.len() - 1 - arguments].clone();
        if matches!(receiver, StackType::Uninitialized(_)) {
            for entry in self.stack.iter_mut().filter(|entry| **entry == receiver) {
                *entry = StackType::Object(class.clone());
            }
        }
    }
}
