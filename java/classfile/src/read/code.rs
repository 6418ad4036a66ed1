//! A method's `Code` attribute.

use anyhow::Result;
use ristretto_classfile::attributes::Instruction;

use super::{Attributes, ByteReader, Member, Pool, table};

pub struct Body<'a> {
    pub(super) bytecode: &'a [u8],
    pub(super) locals: u16,
    /// The start and the end of the code that each guards, and its own start.
    pub(super) handlers: Vec<[u16; 3]>,
    pub attributes: Attributes<'a>,
}

/// One instruction, for people to read.
pub struct Listed {
    pub offset: usize,
    pub text: String,
    /// The source line that starts here.
    pub line: Option<u16>,
}

impl<'a> Member<'a> {
    /// Nothing for a field, or for an abstract or native method.
    pub fn body(&self, pool: &Pool<'a>) -> Result<Option<Body<'a>>> {
        self.attributes.decode("Code", |input| {
            let (_stack, locals) = (input.read_u16()?, input.read_u16()?);
            let length = input.read_u32()?;
            let bytecode = input.read_bytes(length as usize)?;
            let handlers = table(input, |input| {
                let offsets = [input.read_u16()?, input.read_u16()?, input.read_u16()?];
                let _class = input.read_u16()?;
                Ok(offsets)
            })?;
            Ok(Body { bytecode, locals, handlers, attributes: Attributes::read(input, pool)? })
        })
    }
}

impl Body<'_> {
    pub fn listing(&self, pool: &Pool) -> Result<Vec<Listed>> {
        let read_lines = |input: &mut ByteReader| {
            table(input, |input| Ok((usize::from(input.read_u16()?), input.read_u16()?)))
        };
        let lines = self.attributes.decode("LineNumberTable", read_lines)?.unwrap_or_default();
        let (mut input, mut listing) = (ByteReader::new(self.bytecode), Vec::new());
        while input.remaining() > 0 {
            let offset = self.bytecode.len() - input.remaining();
            let text = Instruction::from_bytes(&mut input)?.to_formatted_string(&pool.entries)?;
            let line = lines.iter().find(|start| start.0 == offset).map(|start| start.1);
            listing.push(Listed { offset, text, line });
        }
        Ok(listing)
    }
}
