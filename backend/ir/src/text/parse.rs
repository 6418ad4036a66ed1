//! Reads a function. Only the form is checked here; the rest is the verifier's job.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use ironjar_classfile::{LocalName, Op};
use ironjar_symbols::SymbolTable;

use super::parse_names::numbered;
use super::tokens::Parser;
use crate::{
    Block, BlockId, Callee, Edge, Exit, Function, Inst, Opcode, Slot, Terminator, Test, Ty, Value,
};

pub fn parse_function(text: &str, symbols: &SymbolTable) -> Result<(Callee, Function)> {
    Parser::run(text, &mut |name| symbols.find(name), Parser::function)
}

fn test_named(word: &str) -> Option<Test> {
    let relation = word.strip_prefix('u').unwrap_or(word).parse().ok()?;
    Some(Test { relation, is_unsigned: word.starts_with('u') })
}

impl Parser<'_> {
    pub fn function(&mut self) -> Result<(Callee, Function)> {
        self.expect("function")?;
        let name = self.callee()?;
        self.expect("->")?;
        let mut function = Function {
            results: self.types()?,
            can_unwind: self.take("unwinds"),
            stays_apart: self.take("apart"),
            slots: self.after("slots", |it| it.parenthesised(Self::slot))?.unwrap_or_default(),
            frame_size: self.after("frame", |it| it.word("a size"))?.unwrap_or(0),
            source_file: self.after("file", Self::string)?.map(Into::into),
            line: self.after("line", |it| it.word("a line"))?.unwrap_or(0),
            ..Function::default()
        };
        self.expect("{")?;
        let mut line = 0;
        while !self.take("}") {
            let block = self.block(&mut function, &mut line)?;
            function.push_block(block);
        }
        Ok((name, function))
    }

    /// `24/8` is a size and an alignment.
    fn slot(&mut self) -> Result<Slot> {
        let size = self.word("a size")?;
        self.expect("/")?;
        Ok(Slot { size, alignment: self.word("an alignment")? })
    }

    fn block(&mut self, function: &mut Function, line: &mut u32) -> Result<Block> {
        self.expect(&format!("b{}", function.blocks.len()))?;
        let mut block = Block::default();
        if self.peek() == "(" {
            block.params = self.parenthesised(|it| it.definition(function))?;
        }
        block.is_cold = self.take("cold");
        self.expect(":")?;
        loop {
            *line = self.after("line", |it| it.word("a line"))?.unwrap_or(*line);
            if let Some(terminator) = self.terminator(function, *line)? {
                return Ok(Block { terminator, ..block });
            }
            let mut results = Vec::new();
            if numbered('v', self.peek()).is_some() {
                while results.is_empty() || self.take(",") {
                    results.push(self.definition(function)?);
                }
                self.expect("=")?;
            }
            let (opcode, args) = (self.opcode()?, self.operands()?.into());
            block.insts.push(Inst { opcode, args, results: results.into(), line: *line });
        }
    }

    /// `v3: int`, or `v3: int/8` for one that uses only its low 8 bits.
    fn definition(&mut self, function: &mut Function) -> Result<Value> {
        let value = Value(self.token("a value", |word| numbered('v', word))?);
        self.expect(":")?;
        let ty: Ty = self.word("a type")?;
        let bits = self.after("/", |it| it.word("a number of bits"))?.unwrap_or(ty.bits() as u8);
        ensure!(u32::from(bits) <= ty.bits(), "a {ty} has fewer than {bits} bits");
        let count = function.value_types.len().max(value.index() + 1);
        function.value_types.resize(count, Ty::Long);
        function.bit_limits.resize(count, 64);
        (function.value_types[value.index()], function.bit_limits[value.index()]) = (ty, bits);
        Ok(value)
    }

    fn opcode(&mut self) -> Result<Opcode> {
        let word = self.token("an instruction", Some)?;
        let (family, detail) = word.split_once('.').unwrap_or((word, ""));
        let is_named = |op: &&Op| format!("{op:?}").eq_ignore_ascii_case(detail);
        let opcode = match family {
            "jvm" => Op::ALL.iter().find(is_named).copied().map(Opcode::Jvm),
            "compare" => test_named(detail).map(Opcode::Compare),
            "select" => test_named(detail).map(Opcode::Select),
            "load" => detail.parse().ok().map(Opcode::Load),
            "store" => detail.parse().ok().map(Opcode::Store),
            "load_element" => detail.parse().ok().map(Opcode::LoadElement),
            "store_element" => detail.parse().ok().map(Opcode::StoreElement),
            "helper" => Some(Opcode::Helper(self.method()?, detail.parse()?)),
            "show" => Some(Opcode::Show(Arc::new(LocalName {
                name: self.string()?.into(),
                ty: self.string()?.parse()?,
                lines: self.word("a line")?..=self.word("a line")?,
            }))),
            "call" => Some(Opcode::Call(self.callee()?)),
            _ => word.parse().ok().map(Opcode::Arith),
        };
        let Some(opcode) = opcode else { bail!("`{word}` is no instruction") };
        Ok(opcode)
    }

    /// Nothing if an instruction is next.
    fn terminator(&mut self, function: &mut Function, line: u32) -> Result<Option<Terminator>> {
        let branch = self.take_if(|word| test_named(word.strip_prefix("branch.")?));
        let (exit, args) = match branch {
            Some(test) => (Exit::Branch(test), self.operands()?),
            None if self.take("jump") => (Exit::Jump, Vec::new()),
            None if self.take("return") => (Exit::Return, self.operands()?),
            None if self.take("throw") => (Exit::Throw, self.operands()?),
            None if self.take("unreachable") => (Exit::Unreachable, Vec::new()),
            None if self.take("catch") => {
                match self.parenthesised(|it| it.definition(function))?[..] {
                    [exception] => (Exit::Invoke { exception }, Vec::new()),
                    _ => bail!("`catch` defines one value"),
                }
            }
            None if self.take("switch") => {
                let args = self.operands()?;
                self.expect("cases")?;
                (Exit::Switch(self.parenthesised(Self::case)?), args)
            }
            None => return Ok(None),
        };
        let mut edges = Vec::new();
        while self.take(if edges.is_empty() { "->" } else { "," }) {
            let target = BlockId(self.token("a block", |word| numbered('b', word))?);
            let args = if self.peek() == "(" { self.operands()? } else { Vec::new() };
            edges.push(Edge { target, args });
        }
        Ok(Some(Terminator { exit, args: args.into(), edges, line }))
    }

    fn case(&mut self) -> Result<(i32, u32)> {
        let key = self.word("a key")?;
        self.expect(":")?;
        Ok((key, self.word("an edge's position")?))
    }
}
