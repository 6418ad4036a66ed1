//! Writes operands, symbols and callees.

use ironjar_classfile::FieldAccess;
use ironjar_links::{Catching, LinkName, Target};
use ironjar_symbols::SymbolId;

use super::print::Printer;
use super::tokens::is_in_word;
use crate::{Callee, Import, Operand, Test, Ty};

pub(super) fn joined(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub(super) fn types(types: &[Ty]) -> String {
    format!("({})", joined(types.iter().map(Ty::to_string)))
}

pub(super) fn test_name(test: Test) -> String {
    format!("{}{}", if test.is_unsigned { "u" } else { "" }, test.relation)
}

impl Printer<'_> {
    /// Several modules may each have a local symbol of one name, so those get their numbers.
    pub(super) fn symbol(self, id: SymbolId) -> String {
        let name = &self.symbols[id].name;
        let is_word = !name.is_empty() && name.chars().all(is_in_word);
        let spelled = if is_word { name.clone() } else { quoted(name) };
        match self.symbols.find(name) == Some(id) {
            true => format!("@{spelled}"),
            false => format!("@{spelled}#{}", id.0),
        }
    }

    pub(super) fn operands(self, operands: &[Operand]) -> String {
        format!("({})", joined(operands.iter().map(|&operand| self.operand(operand))))
    }

    fn operand(self, operand: Operand) -> String {
        let plus = |base, offset| if offset == 0 { base } else { format!("{base} + {offset}") };
        match operand {
            Operand::Value(value) => format!("v{}", value.0),
            Operand::Int(number) => number.to_string(),
            Operand::Long(number) => format!("{number}L"),
            Operand::Float(bits) if f32::from_bits(bits).is_nan() => format!("float({bits:#x})"),
            Operand::Float(bits) => format!("float({:?})", f32::from_bits(bits)),
            Operand::Double(bits) if f64::from_bits(bits).is_nan() => format!("double({bits:#x})"),
            Operand::Double(bits) => format!("double({:?})", f64::from_bits(bits)),
            Operand::Null => "null".to_owned(),
            Operand::Symbol(symbol, offset) => plus(self.symbol(symbol), offset),
            Operand::Slot(slot, offset) => plus(format!("s{slot}"), offset),
            Operand::Frame(offset) => plus("frame".to_owned(), offset),
        }
    }

    pub fn callee(self, callee: &Callee) -> String {
        let (word, details) = match callee {
            Callee::Function(symbol) => return self.symbol(*symbol),
            Callee::Resumption => return "resumption".to_owned(),
            Callee::Export(symbol, ty) => {
                ("export", format!("{} {}", self.symbol(*symbol), quoted(&ty.to_string())))
            }
            Callee::Part(root, number) => ("part", format!("{} {number}", self.callee(root))),
            Callee::Dispatch(it, node) => {
                ("dispatch", format!("{} -> {} {node}", types(&it.params), types(&it.results)))
            }
            Callee::Copy(bytes) => ("copy", bytes.to_string()),
            Callee::Import(import) => ("import", import_details(import)),
            Callee::Choice(it) => {
                let unwinds = if it.can_unwind { " unwinds" } else { "" };
                ("choice", format!("{} {}{unwinds}", quoted(&it.link_name), it.words))
            }
            Callee::Hook(symbol) => ("hook", self.symbol(*symbol)),
            Callee::Deeper { target, is_recursion: false } => ("deeper", self.callee(target)),
            Callee::Deeper { target, is_recursion: true } => ("recursion", self.callee(target)),
            Callee::Handover(target) => ("handover", self.callee(target)),
        };
        format!("{word}[{details}]")
    }
}

fn import_details(import: &Import) -> String {
    let name = LinkName::new(Catching::No, import.target.clone()).to_string();
    let member =
        if let Target::Protected(member) = &import.target { member } else { &import.target };
    // A link name leaves these open.
    let mark = match member {
        Target::Field(FieldAccess::Put | FieldAccess::PutStatic, _) => "put ",
        Target::Call(_, method) if method.owner_is_interface => "interface ",
        _ => "",
    };
    format!("{mark}{} {} {}", quoted(&name), quoted(&import.shape_letters()), import.on_throw)
}
