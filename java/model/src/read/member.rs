//! Fields and methods.

use anyhow::{Result, ensure};
use ironjar_classfile::read::{Attributes, Member, Pool, TargetType, table};
use ironjar_classfile::{JvmType, MethodType, Name};

use super::NonNullDefaults;
use super::annotations::{self, Annotation, TypeAnnotation};
use super::nullability::Marks;
use super::signature::{self, MethodSignature};
use crate::{Access, Field, Method, Nullability, Param, Type};

const MOST_PARAM_SLOTS: u32 = 255;
const RESULT_TARGET: TargetType = TargetType::Empty { target_type: 0x14 };

/// What a member needs to know of its class.
pub struct Owner<'a> {
    pub pool: &'a Pool<'a>,
    pub is_inner: bool,
    pub defaults: NonNullDefaults,
}

impl<'a> Owner<'a> {
    pub fn field(&self, member: &Member) -> Result<Field> {
        let (pool, attributes) = (self.pool, &member.attributes);
        let descriptor: JvmType = pool.text(member.descriptor)?.parse()?;
        let annotations = annotations::on_declaration(attributes, pool)?;
        let generic =
            signature::text(attributes, pool)?.and_then(|text| signature::of_field(&text));
        let mut ty = signature::checked(generic, &descriptor);
        Marks {
            on_declaration: &annotations,
            on_type: annotations::on_types(attributes, pool)?.iter(),
            defaults: self.defaults.inside(&annotations),
            place: NonNullDefaults::FIELDS,
        }
        .apply(&mut ty);
        if flags(member).contains(Access::ENUM) && descriptor.is_reference() {
            ty.note = Nullability::NonNull;
        }
        let is_constant = flags(member).contains(Access::STATIC | Access::FINAL);
        let constant = attributes.decode("ConstantValue", |input| {
            if is_constant { pool.constant(input.read_u16()?, &descriptor) } else { Ok(None) }
        })?;
        Ok(Field {
            name: self.member_name(member)?,
            // These bits mean volatile and transient here.
            access: flags(member) - Access::BRIDGE - Access::VARARGS,
            descriptor,
            ty,
            constant: constant.flatten(),
            deprecation: annotations::deprecation(attributes, &annotations),
            annotations: annotations::classes(&annotations),
            doc: None,
        })
    }

    pub fn method(&self, member: &Member<'a>) -> Result<Method> {
        let (pool, attributes) = (self.pool, &member.attributes);
        let name = self.member_name(member)?;
        let descriptor: MethodType = pool.text(member.descriptor)?.parse()?;
        ensure!(descriptor.param_slots() <= MOST_PARAM_SLOTS, "there are too many parameters");
        // Signatures and type annotations leave out the outer instance.
        let implicit = usize::from(self.is_inner && *name == *Method::CONSTRUCTOR);

        let generic =
            signature::text(attributes, pool)?.and_then(|text| signature::of_method(&text));
        let MethodSignature { type_params, params, result, mut throws } =
            generic.unwrap_or_default();
        let types = param_types(params, &descriptor, implicit);
        let names = self.param_names(member, &descriptor);
        if throws.is_empty() {
            let classes = attributes.decode("Exceptions", |input| pool.classes(input))?;
            throws.extend(classes.into_iter().flatten().map(|it| Type::from(&JvmType::Class(it))));
        }
        let annotations = annotations::on_declaration(attributes, pool)?;
        let mut method = Method {
            name,
            access: flags(member),
            type_params,
            params: types.into_iter().zip(names).map(|(ty, name)| Param { name, ty }).collect(),
            result: descriptor.result.as_ref().map(|erased| signature::checked(result, erased)),
            descriptor,
            throws,
            deprecation: annotations::deprecation(attributes, &annotations),
            annotations: annotations::classes(&annotations),
            doc: None,
        };
        self.mark_nullability(&mut method, attributes, &annotations, implicit)?;
        Ok(method)
    }

    fn member_name(&self, member: &Member) -> Result<Name> {
        let name = self.pool.name(member.name)?;
        ensure!(!name.is_empty() && !name.contains(['.', ';', '[', '/']), "the name is not legal");
        Ok(name)
    }

    fn mark_nullability(
        &self,
        method: &mut Method,
        attributes: &Attributes,
        annotations: &[Annotation],
        implicit: usize,
    ) -> Result<()> {
        // What a compiler makes up does not carry all the annotations of the source.
        let defaults = match method.access.contains(Access::SYNTHETIC) {
            true => NonNullDefaults::empty(),
            false => self.defaults.inside(annotations),
        };
        let on_types = annotations::on_types(attributes, self.pool)?;
        if let Some(result) = &mut method.result {
            let on_type = on_types.iter().filter(|it| it.target == RESULT_TARGET);
            let place = NonNullDefaults::RESULTS;
            Marks { on_declaration: annotations, on_type, defaults, place }.apply(result);
        }
        let on_params = annotations::on_params(attributes, self.pool, method.params.len())?;
        for (index, (param, on_declaration)) in method.params.iter_mut().zip(&on_params).enumerate()
        {
            let on_type =
                on_types.iter().filter(|it| param_of(it).map(|it| it + implicit) == Some(index));
            Marks { on_declaration, on_type, defaults, place: NonNullDefaults::PARAMS }
                .apply(&mut param.ty);
        }
        Ok(())
    }

    /// Obfuscators garble these attributes, and a name is not worth an error.
    fn param_names(&self, member: &Member<'a>, descriptor: &MethodType) -> Vec<Option<Name>> {
        let declared = member.attributes.decode("MethodParameters", |input| {
            let names = (0..input.read_u8()?).map(|_| {
                let (name, _flags) = (input.read_u16()?, input.read_u16()?);
                self.pool.optional(name, Pool::name)
            });
            names.collect::<Result<Vec<_>>>()
        });
        if let Ok(Some(names)) = declared
            && names.len() == descriptor.params.len()
            && names.iter().all(Option::is_some)
        {
            return names;
        }
        let locals = self.first_locals(member).unwrap_or_default();
        let mut slot = u32::from(!flags(member).contains(Access::STATIC));
        let names = descriptor.params.iter().map(|ty| {
            let local = locals.iter().find(|(own, _)| u32::from(*own) == slot);
            slot += ty.slots();
            self.pool.name(local?.1).ok()
        });
        names.collect()
    }

    /// The slot and name of each variable that is live from the method's start.
    fn first_locals(&self, member: &Member<'a>) -> Result<Vec<(u16, u16)>> {
        let Some(body) = member.body(self.pool)? else { return Ok(Vec::new()) };
        let locals = body.attributes.decode("LocalVariableTable", |input| {
            table(input, |input| {
                let (start, _length, name) =
                    (input.read_u16()?, input.read_u16()?, input.read_u16()?);
                let (_descriptor, slot) = (input.read_u16()?, input.read_u16()?);
                Ok((start == 0).then_some((slot, name)))
            })
        })?;
        Ok(locals.into_iter().flatten().flatten().collect())
    }
}

fn flags(member: &Member) -> Access {
    Access::from_bits_truncate(member.access)
}

fn param_types(generic: Vec<Type>, descriptor: &MethodType, implicit: usize) -> Vec<Type> {
    let count = descriptor.params.len();
    let missing = count.checked_sub(generic.len()).filter(|&it| it <= implicit).unwrap_or(count);
    let generic = std::iter::repeat_n(None, missing).chain(generic.into_iter().map(Some));
    generic.zip(&descriptor.params).map(|(ty, erased)| signature::checked(ty, erased)).collect()
}

fn param_of(annotation: &TypeAnnotation) -> Option<usize> {
    match annotation.target {
        TargetType::FormalParameter { formal_parameter_index, .. } => {
            Some(formal_parameter_index.into())
        }
        _ => None,
    }
}
