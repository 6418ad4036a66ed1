//! Writes programs and functions.

use ironjar_symbols::SymbolTable;

use super::print_names::{joined, quoted, test_name, types};
use crate::{Block, BlockId, Callee, Edge, Exit, Function, Inst, Opcode, Program, Value};

#[derive(Clone, Copy)]
pub struct Printer<'a> {
    pub symbols: &'a SymbolTable,
    /// Whether a comment gives the Rust path behind each mangled name that is called.
    pub explains: bool,
}

impl Printer<'_> {
    /// Of a static, it shows only what the passes read.
    pub fn program(self, program: &Program) -> String {
        let mut lines: Vec<String> = Vec::new();
        lines.extend(program.is_guest.then(|| "guest".to_owned()));
        lines.extend(program.method_limit.map(|limit| format!("method_limit {limit}")));
        for hook in &program.hooks {
            lines.push(format!("hook {} {}", hook.method.name, self.symbol(hook.symbol)));
        }
        for &constructor in &program.constructors {
            lines.push(format!("constructor {}", self.symbol(constructor)));
        }
        for item in &program.statics {
            let pointers = joined(item.symbols().map(|it| self.symbol(it)));
            lines.push(format!("static {}({pointers})", self.symbol(item.symbol)));
        }
        for (name, _) in &program.functions {
            if let Callee::Function(symbol) = name
                && let Some(number) = program.pointers.get(symbol)
            {
                lines.push(format!("pointer {} {number}", self.callee(name)));
            }
            let need = program.stack_needs.get(name);
            lines.extend(need.map(|bytes| format!("stack_need {} {bytes}", self.callee(name))));
        }
        let header = (!lines.is_empty()).then(|| lines.join("\n") + "\n");
        let functions = program.functions.iter().map(|(name, body)| self.function(name, body));
        Vec::from_iter(header.into_iter().chain(functions)).join("\n")
    }

    pub fn function(self, name: &Callee, function: &Function) -> String {
        let mut text = format!("function {} -> {}", self.callee(name), types(&function.results));
        text.extend(function.can_unwind.then_some(" unwinds"));
        text.extend(function.stays_apart.then_some(" apart"));
        let slots = function.slots.iter().map(|it| format!("{}/{}", it.size, it.alignment));
        text.extend((!function.slots.is_empty()).then(|| format!(" slots({})", joined(slots))));
        text.extend((function.frame_size > 0).then(|| format!(" frame {}", function.frame_size)));
        text.extend(function.source_file.iter().map(|file| format!(" file {}", quoted(file))));
        text.extend((function.line > 0).then(|| format!(" line {}", function.line)));
        text += &format!(" {{{}\n", self.explanation(name));
        let mut body = Body { printer: self, function, text, line: 0 };
        function.block_ids().for_each(|id| body.block(id, &function[id]));
        body.text + "}\n"
    }

    fn explanation(self, callee: &Callee) -> String {
        let symbol = callee.symbol().filter(|_| self.explains);
        symbol.map(|it| format!(" // {}", self.symbols.rust_name(it))).unwrap_or_default()
    }
}

struct Body<'a> {
    printer: Printer<'a>,
    function: &'a Function,
    text: String,
    /// The source line that was last written.
    line: u32,
}

impl Body<'_> {
    fn block(&mut self, id: BlockId, block: &Block) {
        let params = joined(block.params.iter().map(|&param| self.definition(param)));
        let params = if params.is_empty() { params } else { format!("({params})") };
        self.text += &format!("b{}{params}{}:\n", id.0, if block.is_cold { " cold" } else { "" });
        block.insts.iter().for_each(|inst| self.row(inst.line, &self.inst(inst)));
        self.row(block.terminator.line, &self.terminator(block));
    }

    fn row(&mut self, line: u32, row: &str) {
        if std::mem::replace(&mut self.line, line) != line {
            self.text += &format!("    line {line}\n");
        }
        self.text.extend(["    ", row, "\n"]);
    }

    fn definition(&self, value: Value) -> String {
        let (ty, bits) = (self.function.ty(value), self.function.used_bits(value));
        let limit = if bits < ty.bits() { format!("/{bits}") } else { String::new() };
        format!("v{}: {ty}{limit}", value.0)
    }

    fn inst(&self, inst: &Inst) -> String {
        let mut comment = String::new();
        let opcode = match &inst.opcode {
            Opcode::Arith(arith) => arith.to_string(),
            Opcode::Jvm(op) => format!("jvm.{op:?}").to_lowercase(),
            Opcode::Compare(test) => format!("compare.{}", test_name(*test)),
            Opcode::Select(test) => format!("select.{}", test_name(*test)),
            Opcode::Load(width) => format!("load.{width}"),
            Opcode::Store(width) => format!("store.{width}"),
            Opcode::LoadElement(width) => format!("load_element.{width}"),
            Opcode::StoreElement(width) => format!("store_element.{width}"),
            Opcode::Helper(it, effect) => {
                format!("helper.{effect} {}", quoted(&format!("{}.{}{}", it.owner, it.name, it.ty)))
            }
            Opcode::Show(it) => {
                let (name, ty) = (quoted(&it.name), quoted(&it.ty.to_string()));
                format!("show {name} {ty} {} {}", it.lines.start(), it.lines.end())
            }
            Opcode::Call(callee) => {
                comment = self.printer.explanation(callee);
                format!("call {}", self.printer.callee(callee))
            }
        };
        let results = joined(inst.results.iter().map(|&result| self.definition(result)));
        let sign = if results.is_empty() { "" } else { " = " };
        format!("{results}{sign}{opcode}{}{comment}", self.printer.operands(&inst.args))
    }

    fn terminator(&self, block: &Block) -> String {
        let terminator = &block.terminator;
        let args = self.printer.operands(&terminator.args);
        let head = match &terminator.exit {
            Exit::Jump => "jump".to_owned(),
            Exit::Branch(test) => format!("branch.{}{args}", test_name(*test)),
            Exit::Switch(keys) => {
                let keys = joined(keys.iter().map(|(key, edge)| format!("{key}: {edge}")));
                format!("switch{args} cases({keys})")
            }
            Exit::Invoke { exception } => format!("catch({})", self.definition(*exception)),
            Exit::Return => format!("return{args}"),
            Exit::Throw => format!("throw{args}"),
            Exit::Unreachable => "unreachable".to_owned(),
        };
        let edges = joined(terminator.edges.iter().map(|edge| self.edge(edge)));
        if edges.is_empty() { head } else { format!("{head} -> {edges}") }
    }

    fn edge(&self, Edge { target, args }: &Edge) -> String {
        let args = if args.is_empty() { String::new() } else { self.printer.operands(args) };
        format!("b{}{args}", target.0)
    }
}
