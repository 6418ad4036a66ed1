//! Methods that call another, and supply the arguments that their caller left out.

use std::sync::Arc;

use ironjar_classfile::{Invoke, MethodRef};

use crate::bridge::ValueClass;

#[derive(Debug, Clone)]
pub enum DefaultValue {
    Null,
    /// What this static method gives.
    Computed(Arc<MethodRef>),
}

#[derive(Debug, Clone)]
pub struct Delegation {
    pub target: (Invoke, Arc<MethodRef>),
    /// With the target's `this`, if it has one.
    pub arguments: Vec<Supplied>,
}

/// A position counts `this`.
#[derive(Debug, Clone)]
pub enum Supplied {
    Param(usize),
    Default(DefaultValue),
    /// The parameter, unless the bit of the mask at that position is set, as Kotlin's callers do it.
    Masked {
        param: usize,
        mask: usize,
        bit: usize,
        default: Arc<MethodRef>,
        /// What Kotlin has in place of the type that the default gives.
        form: Option<ValueClass>,
    },
}
