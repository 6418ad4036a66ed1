//! What a debugger can show of a Rust type, from its debug information.

use crate::Result;
use crate::ir::{Field, Form};
use crate::metadata::Nodes;
use crate::records::node;
use crate::stream::Record;

// The fields of a type's record.
const TAG: usize = 1;
const NAME: usize = 2;
const BASE: usize = 6;
const OFFSET: usize = 9;
const MEMBERS: usize = 11;

// DWARF's tags.
const ENUMERATION: u64 = 0x04;
const MEMBER: u64 = 0x0d;
const POINTER: u64 = 0x0f;
const STRUCT: u64 = 0x13;

/// Each is a local of the JVM's, and code to keep it up to date.
const MOST_FIELDS: usize = 8;
const ADDRESS: Form = Form::Int { bytes: 8, is_signed: false };

struct Member<'a> {
    name: &'a str,
    offset: u64,
    ty: Record,
}

impl<'a> Nodes<'a> {
    /// A reference shows what it points to, and a struct its simple fields, as `name$field`.
    pub fn fields_of(&self, name: &str, ty: u64) -> Result<Vec<Field>> {
        let own = self.node_in(ty)?;
        let is_indirect = self.is_tagged(&own, POINTER) && self.name(&own)?.starts_with('&');
        let ty = if is_indirect { self.node_in(own.field(BASE)?)? } else { own };
        let field = |name, (offset, form)| Field { name, is_indirect, offset, form };
        if let Some(simple) = self.simple(&ty, 0)? {
            return Ok(vec![field(name.to_owned(), simple)]);
        }
        let mut fields = Vec::new();
        for member in self.members(&ty)? {
            let name = format!("{name}${}", member.name.trim_start_matches("__"));
            fields.extend(self.simple(&member.ty, member.offset)?.map(|it| field(name, it)));
        }
        if fields.is_empty() && is_indirect {
            fields.push(Field { is_indirect: false, ..field(name.to_owned(), (0, ADDRESS)) });
        }
        fields.truncate(MOST_FIELDS);
        Ok(fields)
    }

    /// The offset and form of a type that one JVM value can show.
    fn simple(&self, ty: &Record, offset: u64) -> Result<Option<(u64, Form)>> {
        let name = self.name(ty)?;
        let form = match ty.code {
            node::BASIC_TYPE => primitive(name),
            _ if self.is_tagged(ty, POINTER) => Some(ADDRESS),
            _ if self.is_tagged(ty, ENUMERATION) => {
                primitive(self.name(&self.node_in(ty.field(BASE)?)?)?)
            }
            _ => {
                let [start, length] = match name {
                    "String" => [&["vec", "buf", "inner", "ptr"][..], &["vec", "len"]],
                    "&str" | "&mut str" | "alloc::boxed::Box<str, alloc::alloc::Global>" => {
                        [&["data_ptr"][..], &["length"]]
                    }
                    _ => return Ok(None),
                };
                let offsets = self.offset_of(ty, start)?.zip(self.offset_of(ty, length)?);
                return Ok(offsets.map(|(start, length)| {
                    (offset + start, Form::Text { length_offset: offset + length })
                }));
            }
        };
        Ok(form.map(|form| (offset, form)))
    }

    fn offset_of(&self, ty: &Record, path: &[&str]) -> Result<Option<u64>> {
        let Some((name, rest)) = path.split_first() else { return Ok(Some(0)) };
        match self.members(ty)?.into_iter().find(|it| it.name == *name) {
            Some(member) => Ok(self.offset_of(&member.ty, rest)?.map(|it| it + member.offset)),
            None => Ok(None),
        }
    }

    fn members(&self, ty: &Record) -> Result<Vec<Member<'a>>> {
        const OFFSET_IS_A_NODE: u64 = 2;
        let mut members = Vec::new();
        if !self.is_tagged(ty, STRUCT) {
            return Ok(members);
        }
        for &field in &self.node_in(ty.field(MEMBERS)?)?.fields {
            let member = self.node_in(field)?;
            if self.is_tagged(&member, MEMBER) {
                let bits = match member.field(0)? & OFFSET_IS_A_NODE {
                    0 => member.field(OFFSET)?,
                    _ => self.int_in(member.field(OFFSET)?)?.unwrap_or(0) as u64,
                };
                let (name, ty) = (self.name(&member)?, self.node_in(member.field(BASE)?)?);
                members.push(Member { name, offset: bits / 8, ty });
            }
        }
        Ok(members)
    }

    fn is_tagged(&self, ty: &Record, tag: u64) -> bool {
        matches!(ty.code, node::DERIVED_TYPE | node::COMPOSITE_TYPE) && ty.field_or_zero(TAG) == tag
    }

    fn name(&self, ty: &Record) -> Result<&'a str> {
        match ty.code {
            node::BASIC_TYPE | node::DERIVED_TYPE | node::COMPOSITE_TYPE => {
                self.text_in(ty.field(NAME)?)
            }
            _ => Ok(""),
        }
    }
}

fn primitive(name: &str) -> Option<Form> {
    let bytes = match name {
        "bool" => return Some(Form::Bool),
        "char" => return Some(Form::Char),
        "f32" => return Some(Form::Float),
        "f64" => return Some(Form::Double),
        "i8" | "u8" => 1,
        "i16" | "u16" => 2,
        "i32" | "u32" => 4,
        "i64" | "u64" | "isize" | "usize" => 8,
        _ => return None,
    };
    Some(Form::Int { bytes, is_signed: name.starts_with('i') })
}
