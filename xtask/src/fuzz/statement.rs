//! Random statements.

use super::program::Generator;
use super::types::Type;

impl Generator {
    pub fn statement(&mut self, depth: u32) -> String {
        let code = match self.random.u8(..if depth == 0 { 9 } else { 17 }) {
            0..=3 => {
                let ty = self.any_type();
                let value = self.expression(&ty, 3);
                format!("let mut {}: {ty} = {value};", self.bind(&ty))
            }
            4..=6 => self.assignment(),
            7 => {
                let ty = self.any_type();
                format!("({}).mix();", self.expression(&ty, 3))
            }
            8 => format!("if {} {{ {} }}", self.expression(&Type::Bool, 2), self.departure()),
            9 | 10 => {
                let condition = self.expression(&Type::Bool, 2);
                format!("if {condition} {} else {}", self.block(depth), self.block(depth))
            }
            11..=13 => self.repetition(depth),
            14 => self.matching(1, |this| this.block(depth)) + ";",
            15 => format!("catch(|| {});", self.closure_body(depth)),
            _ => self.scoped(|this| {
                let ty = this.any_type();
                let (first, second) = (this.literal(&ty), this.literal(&ty));
                let (name, body) = (this.bind(&ty), this.closure_body(depth));
                format!(
                    "{{ let mut own = |mut {name}: {ty}| {body}; own({first}); \
                     black_box(&mut own as &mut dyn FnMut({ty}))({second}); }}"
                )
            }),
        };
        code + "\n"
    }

    /// Puts the variables from `first` on into the checksum, so that their code is not dead.
    pub fn mix_variables(&self, first: usize) -> String {
        self.variables[first..].iter().map(|(name, _)| format!("{name}.mix(); ")).collect()
    }

    fn block(&mut self, depth: u32) -> String {
        self.scoped(|this| {
            let first = this.variables.len();
            let body = this.several(1..4, |this| this.statement(depth - 1)).concat();
            format!("{{\n{body}{}}}", this.mix_variables(first))
        })
    }

    fn closure_body(&mut self, depth: u32) -> String {
        let outside = (std::mem::take(&mut self.loops), self.result.take());
        let body = self.block(depth);
        (self.loops, self.result) = outside;
        body
    }

    fn assignment(&mut self) -> String {
        let places = self.places();
        let (place, ty) = self.pick(&places);
        let operators: &[&str] = match ty {
            Type::Integer(_) => &["=", "=", "=", "^=", "|=", "&="],
            Type::Float(_) => &["=", "+=", "*="],
            _ => &["="],
        };
        match &ty {
            Type::Vec(item) if self.random.bool() => {
                format!("{{ let item = {}; {place}.push(item); }}", self.expression(item, 2))
            }
            Type::Array(_, length) if self.random.bool() => {
                format!("{place}.rotate_left({});", self.random.usize(..*length))
            }
            _ => format!("{place} {} {};", self.pick(operators), self.expression(&ty, 3)),
        }
    }

    fn departure(&mut self) -> String {
        match (self.random.u8(..8), self.result.clone()) {
            (0, _) => format!("panic!(\"{}\")", self.name("panic ")),
            (1, Some(result)) => format!("return {}", self.expression(&result, 1)),
            _ if !self.loops.is_empty() => {
                let loops = self.loops.clone();
                format!("{} {}", self.pick(&["break", "continue"]), self.pick(&loops))
            }
            _ => format!("mix_word({})", self.random.u8(..)),
        }
    }

    fn repetition(&mut self, depth: u32) -> String {
        let (label, counter) = (self.name("'l"), self.integer_type());
        let count = match self.random.u8(..3) {
            0 => self.random.u8(1..7).to_string(),
            _ => format!("({} & 7)", self.expression(&counter, 1)),
        };
        self.loops.push(label.clone());
        let code = self.scoped(|this| {
            let (name, body) = (this.bind(&counter), this.block(depth));
            let range = format!("(0{counter}..{count})");
            match this.random.u8(..4) {
                0 => format!("{label}: for mut {name} in {range}.rev() {body}"),
                1 => format!("{label}: for mut {name} in 0{counter}..={count} {body}"),
                2 => format!("{label}: for mut {name} in {range} {body}"),
                _ => format!(
                    "{{ let mut left: {counter} = {count}; {label}: while left > 0 {{ \
                     left -= 1; let mut {name} = left; {body} }} }}"
                ),
            }
        });
        self.loops.pop();
        code
    }
}
