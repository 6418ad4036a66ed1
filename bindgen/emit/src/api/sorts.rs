//! The Rust values that pass for several Java types, and which of those javac would prefer.

use ironjar_java_model::JvmType;

use crate::built_in::{STRING, unboxed};

/// Each widens to those after it. A `char` widens to the same ones as a `short`.
const WIDENING: [JvmType; 6] =
    [JvmType::Byte, JvmType::Short, JvmType::Int, JvmType::Long, JvmType::Float, JvmType::Double];

/// What a sequence passes for, if not for an array.
const LISTS: [&str; 5] = [
    "java/util/ArrayList",
    "java/util/List",
    "java/util/Collection",
    "java/lang/Iterable",
    JvmType::OBJECT,
];

/// The ranks from here on need a conversion, which javac tries only if no overload does without.
const CONVERTED: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sort {
    Primitive(JvmType),
    /// Any that an integer literal could be.
    Integer,
    Text,
    /// A sequence of primitives or texts.
    Elements(Box<Sort>),
    /// Any slice, array or `Vec`.
    Sequence,
    Tuple,
}

impl Sort {
    /// All that have a rank.
    pub fn all() -> Vec<Self> {
        let primitives = WIDENING.into_iter().chain([JvmType::Char, JvmType::Boolean]);
        let single: Vec<Self> = primitives.map(Self::Primitive).chain([Self::Text]).collect();
        let elements = single.iter().map(|sort| Self::Elements(Box::new(sort.clone())));
        single.iter().cloned().chain(elements).chain([Self::Sequence]).collect()
    }

    /// How well a parameter of this type suits it: the lower, the better.
    pub fn rank(&self, param: &JvmType) -> Option<usize> {
        let among = |name: &str, classes: &[&str]| classes.iter().position(|it| *it == name);
        match (self, param) {
            (Self::Primitive(own), JvmType::Class(name)) => {
                let is_number = WIDENING.contains(own) && &**name == "java/lang/Number";
                let supertype = supertype_rank(name).or(is_number.then_some(1));
                supertype
                    .or((unboxed(name).as_ref() == Some(own)).then_some(0))
                    .map(|it| CONVERTED + it)
            }
            (Self::Primitive(own), _) if own == param => Some(0),
            (Self::Primitive(own), _) => {
                let own = if *own == JvmType::Char { &JvmType::Short } else { own };
                let [from, to] = [own, param].map(|ty| WIDENING.iter().position(|it| it == ty));
                to?.checked_sub(from?).filter(|&steps| steps > 0)
            }
            (Self::Text, JvmType::Class(name)) => {
                among(name, &[STRING, "java/lang/CharSequence"]).or(supertype_rank(name))
            }
            // An array of literals passes as bytes.
            (Self::Elements(element), JvmType::Array(param))
                if **element == Self::Primitive(JvmType::Int) && **param == JvmType::Byte =>
            {
                Some(usize::MAX)
            }
            (Self::Elements(element), JvmType::Array(param)) => {
                element.rank(param).filter(|&rank| rank == 0 || param.is_reference())
            }
            (Self::Sequence, JvmType::Array(param)) => param.is_reference().then_some(0),
            (Self::Elements(_) | Self::Sequence, JvmType::Class(name)) => {
                among(name, &LISTS).map(|rank| 2 * CONVERTED + rank)
            }
            _ => None,
        }
    }
}

/// Of the supertypes that strings and boxes share.
fn supertype_rank(class: &str) -> Option<usize> {
    let classes = ["java/lang/Comparable", "java/io/Serializable", JvmType::OBJECT];
    classes.iter().position(|it| *it == class).map(|index| index + 1)
}
