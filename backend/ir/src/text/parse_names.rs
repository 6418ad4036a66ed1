//! Reads operands, symbols and callees.

use std::sync::Arc;

use anyhow::{Context, Error, Result, bail};
use ironjar_classfile::MethodRef;
use ironjar_links::{Form, LinkName, Target};
use ironjar_symbols::SymbolId;

use super::tokens::Parser;
use crate::{Callee, Choice, Import, Operand, Shape, Signature, Ty, Value};

/// The number in a word such as `v3`.
pub(super) fn numbered(letter: char, word: &str) -> Option<u32> {
    word.strip_prefix(letter)?.parse().ok()
}

impl Parser<'_> {
    pub fn symbol(&mut self) -> Result<SymbolId> {
        self.expect("@")?;
        let name = if self.peek() == "\"" { self.string()? } else { self.word("a name")? };
        match self.after("#", |it| it.word("a symbol's number"))? {
            Some(number) => Ok(SymbolId(number)),
            None => (self.find_symbol)(&name).with_context(|| format!("`{name}` is no symbol")),
        }
    }

    pub fn types(&mut self) -> Result<Vec<Ty>> {
        self.parenthesised(|it| it.word("a type"))
    }

    pub fn operands(&mut self) -> Result<Vec<Operand>> {
        self.parenthesised(Self::operand)
    }

    fn operand(&mut self) -> Result<Operand> {
        Ok(if self.peek() == "@" {
            Operand::Symbol(self.symbol()?, self.offset()?)
        } else if self.take("frame") {
            Operand::Frame(self.offset()?)
        } else if let Some(slot) = self.take_if(|word| numbered('s', word)) {
            Operand::Slot(slot, self.offset()?)
        } else if self.take("float") {
            Operand::Float(
                self.bits(|word| Some(word.parse::<f32>().ok()?.to_bits().into()))? as u32
            )
        } else if self.take("double") {
            Operand::Double(self.bits(|word| word.parse().ok().map(f64::to_bits))?)
        } else {
            self.token("an operand", |word| match word.strip_suffix('L') {
                Some(digits) => digits.parse().ok().map(Operand::Long),
                None if word == "null" => Some(Operand::Null),
                None if word.starts_with('v') => numbered('v', word).map(|it| Value(it).into()),
                None => word.parse().ok().map(Operand::Int),
            })?
        })
    }

    fn offset(&mut self) -> Result<i64> {
        Ok(self.after("+", |it| it.word("an offset"))?.unwrap_or(0))
    }

    fn bits(&mut self, of_decimal: fn(&str) -> Option<u64>) -> Result<u64> {
        self.expect("(")?;
        let bits = self.token("a number", |word| match word.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).ok(),
            None => of_decimal(word),
        })?;
        self.expect(")").map(|()| bits)
    }

    /// `"OWNER.NAME(PARAMETERS)RESULT"`
    pub fn method(&mut self) -> Result<Arc<MethodRef>> {
        let text = self.string()?;
        let (path, descriptor) = text.split_at(text.find('(').context("expected a descriptor")?);
        let (owner, name) = path.split_once('.').context("expected a class, a dot and a name")?;
        Ok(MethodRef::new(owner, name, descriptor.parse()?))
    }

    pub fn callee(&mut self) -> Result<Callee> {
        if self.peek() == "@" {
            return self.symbol().map(Callee::Function);
        }
        if self.take("resumption") {
            return Ok(Callee::Resumption);
        }
        let word = self.token("a callee", Some)?;
        self.expect("[")?;
        let callee = match word {
            "export" => Callee::Export(self.symbol()?, Arc::new(self.string()?.parse()?)),
            "part" => Callee::Part(self.callee()?.into(), self.word("a number")?),
            "dispatch" => {
                let params = self.types()?;
                self.expect("->")?;
                let signature = Signature { params, results: self.types()? };
                Callee::Dispatch(signature.into(), self.word("a number")?)
            }
            "copy" => Callee::Copy(self.word("a size")?),
            "import" => Callee::Import(self.import()?.into()),
            "choice" => Callee::Choice(Arc::new(Choice {
                link_name: self.string()?,
                words: self.word("a count")?,
                can_unwind: self.take("unwinds"),
            })),
            "hook" => Callee::Hook(self.symbol()?),
            "deeper" | "recursion" => {
                Callee::Deeper { target: self.callee()?.into(), is_recursion: word == "recursion" }
            }
            "handover" => Callee::Handover(self.callee()?.into()),
            _ => bail!("`{word}` is no kind of callee"),
        };
        self.expect("]").map(|()| callee)
    }

    fn import(&mut self) -> Result<Import> {
        let (is_put, is_in_interface) = (self.take("put"), self.take("interface"));
        let name = LinkName::parse(&self.string()?, !is_put).map_err(Error::msg)?;
        let Form::Target(mut target) = name.form else { bail!("expected a member's link name") };
        if let Target::Call(_, method) = &mut target {
            Arc::make_mut(method).owner_is_interface = is_in_interface;
        }
        let letters = self.string()?;
        let (params, result) = letters.split_once(':').context("expected shapes, as in `JI:V`")?;
        let shapes = params.bytes().map(Shape::from_repr).collect::<Option<_>>();
        let (shapes, result) =
            (shapes.context("a shape is unknown")?, result.bytes().find_map(Shape::from_repr));
        let on_throw = self.word("what an exception does")?;
        Import::new(target, shapes, result, on_throw).map_err(Error::msg)
    }
}
