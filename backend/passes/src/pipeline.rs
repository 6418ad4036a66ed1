//! Runs passes, and on request verifies or shows what each leaves.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use ironjar_ir::text::{Printer, parse_function};
use ironjar_ir::{Callee, Function, Program, verify};
use ironjar_symbols::{SymbolId, SymbolTable};
use rayon::prelude::*;

pub struct Pass {
    pub name: &'static str,
    run: Run,
    /// Whether a program that is not optimised goes without it.
    is_optional: bool,
}

type OnFunction = fn(&mut Function, &SymbolTable);

enum Run {
    Function(OnFunction),
    Program(fn(&mut Program)),
}

impl Pass {
    pub const fn on_function(name: &'static str, run: OnFunction) -> Self {
        Self { name, run: Run::Function(run), is_optional: false }
    }

    pub const fn on_program(name: &'static str, run: fn(&mut Program)) -> Self {
        Self { name, run: Run::Program(run), is_optional: false }
    }

    pub const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub fn run(&self, program: &mut Program) {
        match self.run {
            Run::Program(run) => run(program),
            Run::Function(run) => run_on_each(program, &[run]),
        }
    }

    fn on_one_function(&self) -> Option<OnFunction> {
        if let Run::Function(run) = self.run { Some(run) } else { None }
    }
}

fn run_on_each(Program { functions, symbols, .. }: &mut Program, passes: &[OnFunction]) {
    let run_all = |(_, function): &mut (_, _)| passes.iter().for_each(|run| run(function, symbols));
    functions.par_iter_mut().for_each(run_all);
}

pub struct Pipeline<'a> {
    passes: &'a [Pass],
    /// Whether the verifier runs after each pass, and the text form is read back at both ends.
    pub verifies: bool,
    /// The Rust path, or its end, of the functions to show after each pass.
    pub dumped: Option<&'a str>,
    /// By the symbols' names, since functions are lowered in any order.
    dumps: Mutex<BTreeMap<String, String>>,
}

impl<'a> Pipeline<'a> {
    pub fn new(passes: &'a [Pass]) -> Self {
        Self { passes, verifies: false, dumped: None, dumps: Mutex::default() }
    }

    /// Takes a function that was just lowered through the passes that need nothing else.
    pub fn start(
        &self,
        name: &Callee,
        function: &mut Function,
        symbols: &SymbolTable,
    ) -> Result<()> {
        self.inspect("lower", name, function, symbols, || reads_back(name, function, symbols))?;
        for pass in self.passes {
            let Run::Function(run) = pass.run else { break };
            run(function, symbols);
            self.inspect(pass.name, name, function, symbols, || Ok(()))?;
        }
        // Most blocks have an instruction or two, and the whole program stays in memory.
        function.blocks.iter_mut().for_each(|block| block.insts.shrink_to_fit());
        Ok(())
    }

    /// Runs the rest, and tells `end_step` the names of those that each step ran.
    pub fn finish(&self, program: &mut Program, end_step: &mut dyn FnMut(&str)) -> Result<()> {
        let rest = self.passes.iter().skip_while(|it| it.on_one_function().is_some());
        let rest = Vec::from_iter(rest.filter(|it| program.is_optimised || !it.is_optional));
        let inspects = self.verifies || self.dumped.is_some();
        // A function goes through several passes while it is in the processor's cache.
        let are_joined = |a: &&Pass, b: &&Pass| {
            !inspects && a.on_one_function().is_some() && b.on_one_function().is_some()
        };
        let mut steps = rest.chunk_by(are_joined).peekable();
        while let Some(step) = steps.next() {
            match step {
                [only] => only.run(program),
                _ => run_on_each(
                    program,
                    &Vec::from_iter(step.iter().filter_map(|it| it.on_one_function())),
                ),
            }
            let name = Vec::from_iter(step.iter().map(|it| it.name)).join(", ");
            if inspects {
                self.inspect_all(&name, program, steps.peek().is_none())?;
            }
            end_step(&name);
        }
        Ok(())
    }

    pub fn into_dump(self) -> String {
        self.dumps.into_inner().expect("a panic ends the link").into_values().collect()
    }

    fn inspect_all(&self, pass: &str, program: &Program, is_last: bool) -> Result<()> {
        let (signatures, symbols) = (verify::Signatures::of(program), &program.symbols);
        program.functions.iter().try_for_each(|(name, function)| {
            self.inspect(pass, name, function, symbols, || {
                signatures.check_calls(function)?;
                if is_last { reads_back(name, function, symbols) } else { Ok(()) }
            })
        })
    }

    fn inspect(
        &self,
        pass: &str,
        name: &Callee,
        function: &Function,
        symbols: &SymbolTable,
        further_check: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let text = || Printer { symbols, explains: true }.function(name, function);
        if let Some(symbol) = name.symbol().filter(|&it| self.is_dumped(it, symbols)) {
            let mut dumps = self.dumps.lock().expect("a panic ends the link");
            let dump = dumps.entry(symbols[symbol].name.clone()).or_default();
            *dump += &format!("// after {pass}\n{}\n", text());
        }
        if self.verifies {
            let verdict = verify::function(function).and_then(|()| further_check());
            verdict.with_context(|| format!("`{pass}` left wrong IR:\n{}", text()))?;
        }
        Ok(())
    }

    fn is_dumped(&self, symbol: SymbolId, symbols: &SymbolTable) -> bool {
        self.dumped.is_some_and(|wanted| {
            let path = symbols.rust_name(symbol);
            path.strip_suffix(wanted).is_some_and(|rest| rest.is_empty() || rest.ends_with("::"))
        })
    }
}

fn reads_back(name: &Callee, function: &Function, symbols: &SymbolTable) -> Result<()> {
    let text = Printer { symbols, explains: false }.function(name, function);
    let read = parse_function(&text, symbols)?;
    ensure!((&read.0, &read.1) == (name, function), "its text is read back as another function");
    Ok(())
}
