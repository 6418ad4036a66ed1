//! Reads a program: what is said of the whole, and then the functions.

use anyhow::Result;
use ironjar_links::runtime;
use ironjar_symbols::{Static, SymbolTable};

use super::tokens::Parser;
use crate::{Hook, Program};

/// Each name in the text becomes a symbol.
pub fn parse_program(text: &str) -> Result<Program> {
    let mut symbols = SymbolTable::default();
    let program = Parser::run(text, &mut |name| Some(symbols.declare(name)), |parser| {
        let mut program = Program::default();
        while !parser.peek().is_empty() {
            parser.item(&mut program)?;
        }
        Ok(program)
    })?;
    Ok(Program { symbols, ..program })
}

impl Parser<'_> {
    fn item(&mut self, program: &mut Program) -> Result<()> {
        if self.take("guest") {
            program.is_guest = true;
        } else if self.take("method_limit") {
            program.method_limit = Some(self.word("a size")?);
        } else if self.take("hook") {
            let find = |name: &str| runtime::static_method(&format!("Program.{name}"));
            let method = self.token("a method of the runtime's `Program`", find)?;
            program.hooks.push(Hook { method, symbol: self.symbol()? });
        } else if self.take("constructor") {
            program.constructors.push(self.symbol()?);
        } else if self.take("static") {
            let mut item = Static::empty(self.symbol()?);
            for target in self.parenthesised(Self::symbol)? {
                item.pointers.push((item.size, target, 0));
                item.size += 8;
            }
            program.statics.push(item);
        } else if self.take("pointer") {
            program.pointers.insert(self.symbol()?, self.word("a number")?);
        } else if self.take("stack_need") {
            program.stack_needs.insert(self.callee()?, self.word("a size")?);
        } else {
            program.functions.push(self.function()?);
        }
        Ok(())
    }
}
