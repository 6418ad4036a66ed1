//! One random program, as a module with a function `run`. It is safe Rust, so native and JVM
//! builds must agree.

use std::ops::Range;

use super::types::{Type, list};

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<Type>,
    pub result: Type,
}

pub struct Generator {
    pub random: fastrand::Rng,
    pub compounds: Vec<Type>,
    /// Those that are complete, so nothing recurses.
    pub functions: Vec<Function>,
    pub variables: Vec<(String, Type)>,
    /// The labels of the loops that can be left from here.
    pub loops: Vec<String>,
    /// What `return` takes here, if it is allowed.
    pub result: Option<Type>,
    names: usize,
}

pub fn generate(seed: u64) -> String {
    let mut generator = Generator {
        random: fastrand::Rng::with_seed(seed),
        compounds: Vec::new(),
        functions: Vec::new(),
        variables: Vec::new(),
        loops: Vec::new(),
        result: None,
        names: 0,
    };
    let types = generator.several(3..7, Generator::declare_type).concat();
    let functions = generator.several(2..5, Generator::function).concat();
    let (calls, java_values) = (generator.calls(), generator.java_values());
    format!(
        "use crate::arrays::*;\nuse crate::prelude::*;\n{types}{functions}pub fn run() {{\n{calls}{java_values}}}\n"
    )
}

impl Generator {
    pub fn one_in(&mut self, count: u32) -> bool {
        self.random.u32(..count) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())].clone()
    }

    pub fn several<T>(
        &mut self,
        count: Range<usize>,
        mut make: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        (0..self.random.usize(count)).map(|_| make(self)).collect()
    }

    pub fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    pub fn bind(&mut self, ty: &Type) -> String {
        let name = self.name("v");
        self.variables.push((name.clone(), ty.clone()));
        name
    }

    /// What `make` binds ends with it.
    pub fn scoped(&mut self, make: impl FnOnce(&mut Self) -> String) -> String {
        let count = self.variables.len();
        let code = make(self);
        self.variables.truncate(count);
        code
    }

    fn function(&mut self) -> String {
        let (name, parameters) = (self.name("f"), self.several(1..6, Self::any_type));
        let result = self.any_type();
        let kind = self.pick(&[
            "",
            "#[inline(never)]",
            "#[inline(never)]",
            "#[inline(always)]",
            "#[inline(never)] extern \"C-unwind\"",
        ]);
        self.result = Some(result.clone());
        let code = self.scoped(|this| {
            let declared = list(parameters.iter().map(|ty| format!("mut {}: {ty}", this.bind(ty))));
            let body = this.several(3..8, |this| this.statement(2)).concat();
            let (mixes, last) = (this.mix_variables(0), this.expression(&result, 2));
            format!(
                "{kind} fn {name}({declared}) -> {result} {{\nburn();\n{body}{mixes}\n{last}\n}}\n"
            )
        });
        self.functions.push(Function { name, parameters, result });
        code
    }

    /// Each function is called with constants, and then with inputs that change from round to round.
    fn calls(&mut self) -> String {
        let mut code = String::new();
        for function in self.functions.clone() {
            let constant = self.call(&function, 0);
            let varied = self.scoped(|this| {
                let mut inputs = String::new();
                for ty in &function.parameters {
                    let values = list((0..4).map(|_| this.literal(ty)));
                    inputs += &format!("black_box([{values}])[round].clone(), ");
                }
                format!("{}({inputs})", function.name)
            });
            code += &format!("catch(|| {constant}.mix());\n");
            code += &format!("for round in 0..4usize {{ catch(|| {varied}.mix()); }}\n");
        }
        code
    }
}
