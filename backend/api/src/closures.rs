//! The functional interface of each shape of closure.

use ironjar_java_model::ClassName;
use ironjar_schema::Repr;

use crate::catalog::Catalog;
use crate::records::RustType;

/// The representations of a closure's result and then its parameters.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(Vec<Repr>);

pub struct Interface {
    pub class: ClassName,
    pub method: &'static str,
    /// Whether the JDK has none that fits.
    pub is_generated: bool,
}

/// By their shapes' letters: the interfaces of `java.util.function`, each with its method.
#[rustfmt::skip]
const STANDARD: &[(&str, &str, &str)] = &[
    ("L", "Supplier", "get"), ("Z", "BooleanSupplier", "getAsBoolean"),
    ("I", "IntSupplier", "getAsInt"), ("J", "LongSupplier", "getAsLong"),
    ("D", "DoubleSupplier", "getAsDouble"),
    ("VL", "Consumer", "accept"), ("VLL", "BiConsumer", "accept"),
    ("VI", "IntConsumer", "accept"), ("VLI", "ObjIntConsumer", "accept"),
    ("VJ", "LongConsumer", "accept"), ("VLJ", "ObjLongConsumer", "accept"),
    ("VD", "DoubleConsumer", "accept"), ("VLD", "ObjDoubleConsumer", "accept"),
    ("ZL", "Predicate", "test"), ("ZLL", "BiPredicate", "test"), ("ZI", "IntPredicate", "test"),
    ("ZJ", "LongPredicate", "test"), ("ZD", "DoublePredicate", "test"),
    ("LL", "Function", "apply"), ("LLL", "BiFunction", "apply"), ("LI", "IntFunction", "apply"),
    ("LJ", "LongFunction", "apply"), ("LD", "DoubleFunction", "apply"),
    ("IL", "ToIntFunction", "applyAsInt"), ("ILL", "ToIntBiFunction", "applyAsInt"),
    ("II", "IntUnaryOperator", "applyAsInt"), ("III", "IntBinaryOperator", "applyAsInt"),
    ("IJ", "LongToIntFunction", "applyAsInt"), ("ID", "DoubleToIntFunction", "applyAsInt"),
    ("JL", "ToLongFunction", "applyAsLong"), ("JLL", "ToLongBiFunction", "applyAsLong"),
    ("JJ", "LongUnaryOperator", "applyAsLong"), ("JJJ", "LongBinaryOperator", "applyAsLong"),
    ("JI", "IntToLongFunction", "applyAsLong"), ("JD", "DoubleToLongFunction", "applyAsLong"),
    ("DL", "ToDoubleFunction", "applyAsDouble"), ("DLL", "ToDoubleBiFunction", "applyAsDouble"),
    ("DD", "DoubleUnaryOperator", "applyAsDouble"),
    ("DDD", "DoubleBinaryOperator", "applyAsDouble"),
    ("DI", "IntToDoubleFunction", "applyAsDouble"), ("DJ", "LongToDoubleFunction", "applyAsDouble"),
];

impl Shape {
    pub fn of(closure: &RustType, catalog: &Catalog) -> Self {
        Self(closure.args.iter().map(|arg| catalog.repr(arg)).collect())
    }

    pub fn letters(&self) -> String {
        self.0.iter().map(|&repr| char::from(repr as u8)).collect()
    }

    pub fn result(&self) -> Repr {
        self.0[0]
    }

    /// As Java has them, where `()` is a null reference.
    pub fn params(&self) -> impl Iterator<Item = Repr> {
        self.0[1..].iter().map(|&repr| if repr == Repr::Void { Repr::Reference } else { repr })
    }

    /// Of a closure's result and parameters, those that are references, the result last.
    pub fn type_arguments<'a, T>(&self, all: &'a [T]) -> impl Iterator<Item = &'a T> {
        let pairs = self.params().zip(&all[1..]).chain([(self.result(), &all[0])]);
        pairs.filter(|(repr, _)| *repr == Repr::Reference).map(|(_, arg)| arg)
    }

    pub fn interface(&self, root_package: &str) -> Interface {
        let letters = Self([self.result()].into_iter().chain(self.params()).collect()).letters();
        let (class, method, is_generated) = match STANDARD.iter().find(|row| row.0 == letters) {
            Some(&(_, name, method)) => (ClassName::new("java.util.function", name), method, false),
            None if letters == "V" => (ClassName::new("java.lang", "Runnable"), "run", false),
            None => {
                let method = if self.result() == Repr::Void { "accept" } else { "apply" };
                (ClassName::new(&format!("{root_package}.function"), &self.name()), method, true)
            }
        };
        Interface { class, method, is_generated }
    }

    fn name(&self) -> String {
        let word = |repr| match repr {
            Repr::Reference => "Obj".to_owned(),
            primitive => format!("{primitive:?}"),
        };
        let params: String = self.params().map(word).collect();
        match self.result() {
            Repr::Void => format!("{params}Consumer"),
            result if params.is_empty() => format!("{}Supplier", word(result)),
            result => format!("{params}To{}Function", word(result)),
        }
    }
}
