use std::fmt;

use crate::values::Point;

#[jvm::export]
#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    Empty,
    Circle(f64),
    Line(Point, Point),
    Rectangle {
        width: f64,
        height: f64,
    },
    #[cfg(any())]
    NeverCompiled,
}

#[jvm::export]
impl Shape {
    pub const DOT: Self = Self::Circle(0.0);

    pub fn square(side: f64) -> Self {
        Self::Rectangle { width: side, height: side }
    }

    pub fn area(&self) -> f64 {
        match *self {
            Self::Empty | Self::Line(..) => 0.0,
            Self::Circle(radius) => 3.0 * radius * radius,
            Self::Rectangle { width, height } => width * height,
        }
    }

    pub fn same(self) -> Self {
        self
    }
}

#[jvm::export]
pub enum Expr {
    Number(i64),
    Negate(Box<Expr>),
    Sum(Vec<Expr>),
}

#[jvm::export]
impl Expr {
    pub fn evaluate(&self) -> i64 {
        match self {
            Self::Number(value) => *value,
            Self::Negate(inner) => -inner.evaluate(),
            Self::Sum(terms) => terms.iter().map(Self::evaluate).sum(),
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "= {}", self.evaluate())
    }
}

#[jvm::export]
#[derive(Debug)]
pub enum Animal {
    #[jvm::subtype]
    Mammal(Mammal),
    Fish,
}

#[jvm::export]
#[derive(Debug)]
pub enum Mammal {
    Whale {
        tons: u32,
    },
    #[jvm::subtype]
    Pet(Box<Pet>),
}

#[jvm::export]
#[derive(Debug)]
pub enum Pet {
    Cat,
    Dog(String),
}

#[jvm::export]
impl Animal {
    pub fn debug(&self) -> String {
        format!("{self:?}")
    }

    pub fn adopt(name: String) -> Self {
        Self::Mammal(Mammal::Pet(Box::new(Pet::Dog(name))))
    }
}

#[jvm::export(java_enum)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Low = 5,
    High = 9,
}

#[jvm::export]
impl Level {
    pub fn number(self) -> i32 {
        self as i32
    }

    pub fn flipped(&self) -> Self {
        if *self == Self::Low { Self::High } else { Self::Low }
    }
}
