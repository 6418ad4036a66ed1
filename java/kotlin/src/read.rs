//! Turning an annotation into declarations.

use std::cell::Cell;
use std::collections::HashMap;

use prost::Message;

use crate::declarations::{
    Class, Function, Members, Metadata, Parameter, Property, Signature, Text, Type, Visibility,
};
use crate::messages::{self, StringTable, TypeParameter, TypeTable};
use crate::{flags, jvm_types, kind, string_table};

/// Minor versions only add fields, which protobuf skips.
const NEWEST_MAJOR_VERSION: i32 = 2;

/// Declarations share names, so a small annotation could stand for gigabytes.
const MOST_NAME_BYTES: usize = 1 << 25;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is of Kotlin {0}, which is too new")]
    TooNew(i32),
    #[error("it is damaged")]
    Damaged,
}

use Unreadable::Damaged;

type Result<T> = std::result::Result<T, Unreadable>;

/// The arguments are the annotation's `k`, `mv`, `d1` and `d2`.
pub fn read(kind: i32, version: &[i32], data: &[String], strings: &[String]) -> Result<Metadata> {
    if let Some(&major) = version.first().filter(|&&major| major > NEWEST_MAJOR_VERSION) {
        return Err(Unreadable::TooNew(major));
    }
    match kind {
        kind::CLASS => {
            let (names, class): (_, messages::Class) = decode(data, strings)?;
            let reader = Reader::new(&names, class.type_table.as_ref(), &class.type_params, None)?;
            let constructors = class.constructors.iter().map(|it| reader.constructor(it));
            let subclasses = class.sealed_subclasses.iter().map(|&name| names.get(name));
            Ok(Metadata::Class(Class {
                flags: class.flags.unwrap_or(flags::PUBLIC),
                companion: class.companion_name.map(|name| names.get(name)).transpose()?,
                subclasses: subclasses.collect::<Result<_>>()?,
                constructors: constructors.collect::<Result<_>>()?,
                members: reader.members(&class.functions, &class.properties)?,
            }))
        }
        kind::FILE_FACADE | kind::MULTI_FILE_PART => {
            let (names, file): (_, messages::Package) = decode(data, strings)?;
            let reader = Reader::new(&names, file.type_table.as_ref(), &[], None)?;
            reader.members(&file.functions, &file.properties).map(Metadata::File)
        }
        kind::MULTI_FILE_FACADE => {
            Ok(Metadata::MultiFileFacade(data.iter().map(|part| Text::from(&**part)).collect()))
        }
        kind::SYNTHETIC_CLASS => Ok(Metadata::Synthetic),
        _ => Err(Damaged),
    }
}

fn decode<M: Message + Default>(data: &[String], strings: &[String]) -> Result<(Names, M)> {
    let bytes = data.iter().flat_map(|piece| piece.chars()).map(|it| u8::try_from(it).ok());
    let bytes: Vec<u8> = bytes.collect::<Option<_>>().ok_or(Damaged)?;
    let mut input = bytes.strip_prefix(&[0]).ok_or(Damaged)?;
    let table = StringTable::decode_length_delimited(&mut input).map_err(|_| Damaged)?;
    let texts = string_table::resolve(&table, strings);
    let names = Names { texts, bytes_left: Cell::new(MOST_NAME_BYTES) };
    Ok((names, M::decode(input).map_err(|_| Damaged)?))
}

struct Names {
    texts: Vec<Text>,
    bytes_left: Cell<usize>,
}

impl Names {
    fn get(&self, index: i32) -> Result<Text> {
        let text = self.texts.get(index as usize).ok_or(Damaged)?;
        self.bytes_left.set(self.bytes_left.get().checked_sub(text.len()).ok_or(Damaged)?);
        Ok(text.clone())
    }
}

/// How a type refers to a type parameter.
#[derive(PartialEq, Eq, Hash)]
enum Variable {
    Id(i32),
    Name(i32),
}

/// Reads what is inside one declaration.
struct Reader<'a> {
    names: &'a Names,
    table: Option<&'a TypeTable>,
    /// For each of its type parameters, whether a bound rules out null.
    variables: HashMap<Variable, bool>,
    outer: Option<&'a Reader<'a>>,
}

impl<'a> Reader<'a> {
    fn new(
        names: &'a Names,
        table: Option<&'a TypeTable>,
        type_params: &[TypeParameter],
        outer: Option<&'a Self>,
    ) -> Result<Self> {
        let mut reader = Self { names, table, variables: HashMap::new(), outer };
        for param in type_params {
            let inline = param.bounds.iter().map(|bound| reader.ty(Some(bound), None));
            let indexed = param.bound_ids.iter().map(|&id| reader.ty(None, Some(id)));
            let bounds = inline.chain(indexed).collect::<Result<Vec<_>>>()?;
            let is_non_null = bounds.iter().any(|bound| bound.is_nullable == Some(false));
            let keys = [Variable::Id(param.id), Variable::Name(param.name)];
            reader.variables.extend(keys.map(|key| (key, is_non_null)));
        }
        Ok(reader)
    }

    fn is_non_null(&self, variable: &Variable) -> bool {
        let own = self.variables.get(variable).copied();
        own.unwrap_or_else(|| self.outer.is_some_and(|outer| outer.is_non_null(variable)))
    }

    fn ty(&self, inline: Option<&messages::Type>, id: Option<i32>) -> Result<Type> {
        let (ty, is_marked) = match (inline, self.table.zip(id)) {
            (Some(ty), _) => (ty, false),
            (None, Some((table, id))) => {
                let is_marked = table.first_nullable.is_some_and(|first| (0..=id).contains(&first));
                (table.types.get(id as usize).ok_or(Damaged)?, is_marked)
            }
            (None, None) => return Err(Damaged),
        };
        let variable = ty.variable.map(Variable::Id).or(ty.variable_name.map(Variable::Name));
        let is_non_null = ty.flags.unwrap_or(0) & flags::ty::DEFINITELY_NON_NULL != 0
            || variable.is_none_or(|variable| self.is_non_null(&variable));
        let is_nullable = if is_marked || ty.is_nullable() {
            Some(true)
        } else {
            (is_non_null && ty.flexibility.is_none()).then_some(false)
        };
        let class = ty.class_name.map(|name| self.names.get(name)).transpose()?;
        let args =
            ty.args.iter().map(|arg| arg.ty.as_ref().map(|it| self.ty(Some(it), None)).transpose());
        Ok(Type { class, is_nullable, args: args.collect::<Result<_>>()? })
    }

    fn receiver(&self, inline: Option<&messages::Type>, id: Option<i32>) -> Result<Option<Type>> {
        (inline.is_some() || id.is_some()).then(|| self.ty(inline, id)).transpose()
    }

    fn params(&self, params: &[messages::Parameter]) -> Result<Vec<Parameter>> {
        let read = |param: &messages::Parameter| {
            Ok(Parameter {
                name: self.names.get(param.name)?,
                ty: self.ty(param.ty.as_ref(), param.type_id)?,
                has_default: param.flags() & flags::parameter::HAS_DEFAULT != 0,
            })
        };
        params.iter().map(read).collect()
    }

    /// The compiler leaves out the parts of a signature that follow from the declaration.
    fn signature<'t>(
        &self,
        given: Option<&messages::Signature>,
        name: &Text,
        params: impl Iterator<Item = &'t Type>,
        result: Option<&Type>,
    ) -> Result<Signature> {
        let erased = |ty: &Type| jvm_types::descriptor(ty.class.as_deref().unwrap_or("kotlin/Any"));
        let descriptor = match given.and_then(|it| it.descriptor) {
            Some(index) => self.names.get(index)?,
            None => {
                let params: String = params.map(erased).collect();
                format!("({params}){}", result.map_or("V".into(), erased)).into()
            }
        };
        let name =
            given.and_then(|it| it.name).map_or(Ok(name.clone()), |it| self.names.get(it))?;
        Ok(Signature { name, descriptor })
    }

    fn members(
        &self,
        functions: &[messages::Function],
        properties: &[messages::Property],
    ) -> Result<Members> {
        Ok(Members {
            functions: functions.iter().map(|it| self.function(it)).collect::<Result<_>>()?,
            properties: properties.iter().map(|it| self.property(it)).collect::<Result<_>>()?,
        })
    }

    fn constructor(&self, message: &messages::Constructor) -> Result<Function> {
        let (name, params) = (Text::from("<init>"), self.params(&message.params)?);
        let types = params.iter().map(|param| &param.ty);
        Ok(Function {
            method: self.signature(message.signature.as_ref(), &name, types, None)?,
            name,
            visibility: Visibility::of(message.flags.unwrap_or(flags::PUBLIC)),
            is_suspend: false,
            is_reified: false,
            receiver: None,
            params,
            result: None,
        })
    }

    fn function(&self, message: &messages::Function) -> Result<Function> {
        let table = message.type_table.as_ref().or(self.table);
        let inner = Reader::new(self.names, table, &message.type_params, Some(self))?;
        let (name, params) = (self.names.get(message.name)?, inner.params(&message.params)?);
        let receiver = inner.receiver(message.receiver.as_ref(), message.receiver_id)?;
        let result = inner.ty(message.result.as_ref(), message.result_id)?;
        let types = receiver.iter().chain(params.iter().map(|param| &param.ty));
        let bits = message.flags.unwrap_or(flags::PUBLIC);
        Ok(Function {
            method: self.signature(message.signature.as_ref(), &name, types, Some(&result))?,
            name,
            visibility: Visibility::of(bits),
            is_suspend: bits & flags::function::SUSPEND != 0,
            is_reified: message.type_params.iter().any(TypeParameter::is_reified),
            receiver,
            params,
            result: Some(result),
        })
    }

    fn property(&self, message: &messages::Property) -> Result<Property> {
        let inner = Reader::new(self.names, self.table, &message.type_params, Some(self))?;
        let name = self.names.get(message.name)?;
        let ty = inner.ty(message.ty.as_ref(), message.type_id)?;
        let receiver = inner.receiver(message.receiver.as_ref(), message.receiver_id)?;
        let bits = message.flags.unwrap_or(flags::PUBLIC);
        let jvm = message.signature.clone().unwrap_or_default();
        let method = |given| self.signature(Some(&given), &name, [].iter(), None);
        let accessor = |given, own_bits: Option<i32>, params, result| {
            Ok(Function {
                name: name.clone(),
                visibility: Visibility::of(own_bits.unwrap_or(bits)),
                is_suspend: false,
                is_reified: message.type_params.iter().any(TypeParameter::is_reified),
                receiver: receiver.clone(),
                params,
                result,
                method: method(given)?,
            })
        };
        let value = Parameter { name: "value".into(), ty: ty.clone(), has_default: false };
        let getter = jvm.getter.map(|it| accessor(it, None, Vec::new(), Some(ty.clone())));
        let setter = jvm.setter.map(|it| accessor(it, message.setter_flags, vec![value], None));
        let field = jvm.field.map(|it| it.name.map_or(Ok(name.clone()), |it| self.names.get(it)));
        Ok(Property {
            visibility: Visibility::of(bits),
            field: field.transpose()?,
            getter: getter.transpose()?,
            setter: setter.transpose()?,
            annotations: jvm.annotations.map(method).transpose()?,
            name,
            ty,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Encoded, Strings};

    /// kotlinc writes type tables only with a flag, and leaves out this signature.
    #[test]
    fn types_come_from_the_table() {
        let mut strings = Strings::default();
        let mut class =
            |name| messages::Type { class_name: Some(strings.index(name)), ..Default::default() };
        let types = vec![class("kotlin/IntArray"), class("a/B.C")];
        let name = strings.index("f");
        let function = messages::Function {
            name,
            receiver_id: Some(0),
            result_id: Some(1),
            ..Default::default()
        };
        let mut file = messages::Package { functions: vec![function], ..Default::default() };
        file.type_table = Some(TypeTable { types, first_nullable: Some(1) });
        let Encoded { data, strings } = strings.encode(&file);

        let Ok(Metadata::File(members)) = read(2, &[2, 9], &data, &strings) else { panic!() };
        let function = &members.functions[0];
        assert_eq!(&*function.method.descriptor, "([I)La/B$C;");
        assert_eq!(function.receiver.as_ref().unwrap().is_nullable, Some(false));
        assert_eq!(function.result.as_ref().unwrap().is_nullable, Some(true));
        assert_eq!(read(2, &[3, 0], &data, &strings), Err(Unreadable::TooNew(3)));
        assert_eq!(read(2, &[2, 0], &data, &strings[..1]), Err(Damaged));
    }
}
