//! Random expressions of a given type. None changes a variable, so none upsets the borrow checker.

use super::program::{Function, Generator};
use super::types::{Type, list};

impl Generator {
    pub fn expression(&mut self, ty: &Type, depth: u32) -> String {
        let Some(below) = depth.checked_sub(1) else { return self.leaf(ty) };
        match self.random.u8(..24) {
            0..=2 => self.leaf(ty),
            3 | 4 => {
                let condition = self.expression(&Type::Bool, below);
                let (yes, no) = (self.expression(ty, below), self.expression(ty, below));
                match self.random.bool() {
                    true => format!("(if {condition} {{ {yes} }} else {{ {no} }})"),
                    false => format!("std::hint::select_unpredictable({condition}, {yes}, {no})"),
                }
            }
            5 => self.matching(below, |this| this.expression(ty, below.min(1))),
            6..=8 => {
                let mut fitting = self.functions.clone();
                fitting.retain(|function| function.result == *ty);
                if fitting.is_empty() {
                    return self.operation(ty, below);
                }
                let function = self.pick(&fitting);
                self.call(&function, below.min(1))
            }
            9 => self.scoped(|this| {
                let input = this.any_type();
                let argument = this.expression(&input, below);
                let (name, body) = (this.bind(&input), this.expression(ty, below));
                let closure = format!("|{name}: {input}| {body}");
                format!("black_box(&({closure}) as &dyn Fn({input}) -> {ty})({argument})")
            }),
            _ => self.operation(ty, below),
        }
    }

    pub fn call(&mut self, function: &Function, depth: u32) -> String {
        let arguments = list(function.parameters.iter().map(|ty| self.expression(ty, depth)));
        match self.one_in(3) {
            true => format!("black_box([{0}, {0}])[1]({arguments})", function.name),
            false => format!("{}({arguments})", function.name),
        }
    }

    pub fn matching(&mut self, depth: u32, mut arm: impl FnMut(&mut Self) -> String) -> String {
        let mut enums = self.compounds.clone();
        enums.retain(|ty| matches!(ty, Type::Enum(..) | Type::Option(_)));
        let ty = if enums.is_empty() || self.one_in(3) {
            self.integer_type()
        } else {
            self.pick(&enums)
        };
        let subject = self.expression(&ty, depth);
        let variants: Vec<(String, Vec<Type>)> = match &ty {
            Type::Enum(_, variants) => {
                (0..).map(|index| format!("{ty}::V{index}")).zip(variants.clone()).collect()
            }
            Type::Option(item) => vec![("Some".to_owned(), vec![(**item).clone()])],
            _ => Vec::new(),
        };
        let mut arms = Vec::new();
        for (variant, fields) in &variants {
            arms.push(self.scoped(|this| {
                let names = list(fields.iter().map(|field| format!("mut {}", this.bind(field))));
                format!("{variant}({names}) => {}", arm(this))
            }));
        }
        for index in 0..if variants.is_empty() { self.random.u8(1..5) } else { 0 } {
            let pattern = match (&ty, self.random.u8(..3)) {
                (Type::Integer(name), 0) => self.integer_literal(name),
                (_, 1) => format!("{index}..={}", self.random.u8(index..128)),
                _ => index.to_string(),
            };
            arms.push(format!("{pattern} => {}", arm(self)));
        }
        if !matches!(ty, Type::Enum(..)) {
            arms.push(format!("_ => {}", arm(self)));
        }
        format!("(match {subject} {{ {} }})", list(arms))
    }

    /// The variables, and their parts.
    pub fn places(&mut self) -> Vec<(String, Type)> {
        let (mut places, mut next) = (self.variables.clone(), 0);
        while let Some((place, ty)) = places.get(next).cloned() {
            next += 1;
            let parts = |fields: Vec<Type>| (0..).map(|it| format!("{place}.{it}")).zip(fields);
            match ty {
                Type::Pair(first, second) => places.extend(parts(vec![*first, *second])),
                Type::Struct(_, fields) => places.extend(parts(fields)),
                Type::Box(item) => places.push((format!("(*{place})"), *item)),
                Type::Array(item, length) => {
                    let index = self.random.usize(..length + usize::from(next % 50 == 49));
                    places.push((format!("{place}[black_box({index}usize)]"), *item));
                }
                _ => {}
            }
        }
        places
    }

    fn leaf(&mut self, ty: &Type) -> String {
        let mut places = self.places();
        let is_number = |it: &Type| matches!(it, Type::Integer(_) | Type::Float(_));
        let has_own = places.iter().any(|(_, found)| found == ty);
        places.retain(|(_, found)| found == ty || !has_own && is_number(ty) && is_number(found));
        if places.is_empty() || self.one_in(5) {
            let literal = self.literal(ty);
            return if self.one_in(3) { format!("black_box({literal})") } else { literal };
        }
        match self.pick(&places) {
            (place, _) if !has_own => format!("({place} as {ty})"),
            (place, _) if ty.is_scalar() => format!("({{ {place} }})"),
            (place, _) => format!("{place}.clone()"),
        }
    }

    pub fn literal(&mut self, ty: &Type) -> String {
        match ty {
            Type::Integer(name) => format!("({})", self.integer_literal(name)),
            Type::Float(name) => self.float_literal(name),
            Type::Bool => self.random.bool().to_string(),
            Type::Char => format!("'{}'", self.pick(&['a', 'Z', '0', 'é', '日', '🦀'])),
            _ => self.construction(ty, &mut Self::literal),
        }
    }

    fn operation(&mut self, ty: &Type, depth: u32) -> String {
        match ty {
            Type::Integer(name) => self.integer_operation(name, depth),
            Type::Float(name) => self.float_operation(name, depth),
            Type::Bool => self.condition(depth),
            Type::Char => {
                format!(
                    "char::from_u32({}).unwrap_or('?')",
                    self.expression(&Type::Integer("u32"), depth)
                )
            }
            _ => self.construction(ty, &mut |this, part| this.expression(part, depth.min(1))),
        }
    }

    fn construction(
        &mut self,
        ty: &Type,
        part: &mut dyn FnMut(&mut Self, &Type) -> String,
    ) -> String {
        let choice = self.random.usize(..60);
        let mut parts = |types: &[Type]| list(types.iter().map(|ty| part(self, ty)));
        let repeated = |item: &Type, count: usize| vec![item.clone(); count];
        match ty {
            Type::Pair(first, second) => {
                format!("({})", parts(&[(**first).clone(), (**second).clone()]))
            }
            Type::Array(item, length) => format!("[{}]", parts(&repeated(item, *length))),
            Type::Option(item) if choice < 20 => format!("None::<{item}>"),
            Type::Option(item) => format!("Some({})", parts(&repeated(item, 1))),
            Type::Box(item) => format!("Box::new({})", parts(&repeated(item, 1))),
            Type::Vec(item) => {
                format!("Vec::<{item}>::from([{}])", parts(&repeated(item, choice % 3)))
            }
            Type::Struct(_, fields) => format!("{ty}({})", parts(fields)),
            Type::Enum(_, variants) => {
                let index = choice % variants.len();
                format!("{ty}::V{index}({})", parts(&variants[index]))
            }
            _ => format!("Noisy({})", parts(&[Type::Integer("u32")])),
        }
    }
}
