//! The code of classes, with their private members, and how the JVM finds a method in it.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use anyhow::Result;
use ironjar_classfile::read::{ClassFile, Steps};

use crate::class_path::Unit;
use crate::{Access, ClassPath, MethodType, Name};

pub struct ClassCode<'a> {
    pub name: Name,
    pub access: Access,
    supertypes: Vec<Name>,
    pub fields: HashMap<Name, Access>,
    pub methods: Vec<MethodCode>,
    unit: Unit<'a>,
}

pub struct MethodCode {
    pub name: Name,
    pub ty: MethodType,
    pub access: Access,
    /// `None` if it has no code that can be followed.
    pub steps: Option<Steps>,
}

/// A class, and the index of one of its methods.
pub type Found<'a> = (Rc<ClassCode<'a>>, usize);

pub struct Code<'a> {
    class_path: &'a ClassPath,
    classes: HashMap<Name, Option<Rc<ClassCode<'a>>>>,
    subtypes: HashMap<Unit<'a>, HashMap<Name, Vec<Name>>>,
}

impl<'a> Code<'a> {
    pub fn new(class_path: &'a ClassPath) -> Self {
        Self { class_path, classes: HashMap::new(), subtypes: HashMap::new() }
    }

    pub fn class(&mut self, name: &Name) -> Option<Rc<ClassCode<'a>>> {
        let load = || {
            let (bytes, unit) = self.class_path.class_file(name)?;
            read(&bytes, unit).ok().filter(|class| class.name == *name).map(Rc::new)
        };
        self.classes.entry(name.clone()).or_insert_with(load).clone()
    }

    /// The class and its supertypes, the nearest first.
    fn ancestry(&mut self, name: &Name) -> Vec<Rc<ClassCode<'a>>> {
        let (mut classes, mut seen) = (Vec::from_iter(self.class(name)), HashSet::new());
        let mut next = 0;
        while let Some(class) = classes.get(next).cloned() {
            let unseen = class.supertypes.iter().filter(|it| seen.insert((*it).clone()));
            classes.extend(unseen.filter_map(|it| self.class(it)));
            next += 1;
        }
        classes
    }

    /// What a call on an instance of just this class runs, or else the abstract method.
    pub fn method(&mut self, class: &Name, name: &str, ty: &MethodType) -> Option<Found<'a>> {
        let declared = self.ancestry(class).into_iter().filter_map(|class| {
            let index = class.methods.iter().position(|it| *it.name == *name && it.ty == *ty)?;
            Some((class, index))
        });
        // A class's method wins over an interface's, and a default over none.
        declared.min_by_key(|(class, index)| {
            let is_interface = class.access.contains(Access::INTERFACE);
            (is_interface, is_interface && class.methods[*index].access.contains(Access::ABSTRACT))
        })
    }

    /// The class that declares a field of `class`.
    pub fn declarer(&mut self, class: &Name, field: &str) -> Option<Rc<ClassCode<'a>>> {
        self.ancestry(class).into_iter().find(|class| class.fields.contains_key(field))
    }

    /// Those that are released with the class, at any depth.
    pub fn subtypes(&mut self, class: &ClassCode<'a>) -> Vec<Name> {
        let unit = class.unit;
        let direct = self.subtypes.entry(unit).or_insert_with(|| self.class_path.subtypes_in(unit));
        let (mut found, mut pending) = (HashSet::new(), vec![&class.name]);
        while let Some(name) = pending.pop() {
            pending.extend(direct.get(name).into_iter().flatten().filter(|it| found.insert(*it)));
        }
        found.into_iter().cloned().collect()
    }
}

fn read<'a>(bytes: &[u8], unit: Unit<'a>) -> Result<ClassCode<'a>> {
    let file = ClassFile::parse(bytes)?;
    let (pool, access) = (&file.pool, Access::from_bits_truncate);
    let fields = file.fields.iter().map(|it| Ok((pool.name(it.name)?, access(it.access))));
    let methods = file.methods.iter().map(|it| {
        let (name, ty): (_, MethodType) = (pool.name(it.name)?, pool.text(it.descriptor)?.parse()?);
        // Only these give a reference, check an argument for their caller, or set a final field.
        let is_needed = ty.result.as_ref().is_some_and(|it| it.is_reference())
            || access(it.access).contains(Access::STATIC)
            || name.starts_with('<');
        let body = it.body(pool)?.filter(|_| is_needed);
        let steps = body.and_then(|body| body.steps(&file).ok());
        Ok(MethodCode { name, ty, access: access(it.access), steps })
    });
    Ok(ClassCode {
        name: file.name.clone(),
        access: access(file.access),
        supertypes: file.superclass.iter().chain(&file.interfaces).cloned().collect(),
        fields: fields.collect::<Result<_>>()?,
        methods: methods.collect::<Result<_>>()?,
        unit,
    })
}
