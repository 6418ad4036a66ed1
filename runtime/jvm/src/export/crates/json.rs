//! `serde_json`'s values, as the plain objects that Java's JSON libraries use.

use std::mem;

use ironjar_schema::{Kind, Type};
use serde_json::{Map, Number, Value};

use crate::export::boxing::hold_boxed;
use crate::export::lists::{element, hold_each};
use crate::export::types::maps::{map_entries, new_map, write_back_map};
use crate::export::{
    Arrival, Crossing, Departure, Within, give_boxed, read_string, refuse_value, string_of, text_of,
};
use crate::handle::Word;

runtime_class!("JsonValues" {
    "C-unwind" "kind" => safe fn kind(value: Word) -> i32;
    "C-unwind" "isExactly" => safe fn is_exactly(number: Word, text: Word) -> bool;
});

java_class!("java/lang/Number" {
    "virtual" "longValue:()J" => fn long_value(number: Word) -> i64;
    "virtual" "doubleValue:()D" => fn double_value(number: Word) -> f64;
});

java_class!("java/math/BigDecimal" {
    "new" "(Ljava/lang/String;)V" => fn new_decimal(text: Word) -> Word;
});

// SAFETY: the word is any object or null, and the value borrows nothing.
unsafe impl Crossing for Value {
    const TYPE: &'static Type = &Type::leaf(Kind::Json);

    type Holder = Self;

    fn hold(word: Word, arrival: &mut Arrival) -> Self {
        arrival.descend();
        let value = match kind(word) as u8 {
            b'0' => Self::Null,
            b'Z' => Self::Bool(hold_boxed::<bool>(word, arrival)),
            b'J' => long_value(word).into(),
            b'D' => {
                Number::from_f64(double_value(word)).unwrap_or_else(|| refuse_value(word)).into()
            }
            b'N' => read_big_number(word).into(),
            b'T' => read_string(word).into(),
            b'[' => Self::Array(Self::hold_all(word, arrival)),
            _ => Self::Object(Map::hold(word, arrival).0),
        };
        arrival.ascend();
        value
    }

    unsafe fn take(holder: &mut Self) -> Self {
        holder.take()
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        match self {
            Self::Null => Word::NULL,
            Self::Bool(value) => give_boxed(*value, departure),
            Self::Number(number) => write_number(number, departure),
            Self::String(text) => string_of(text),
            Self::Array(values) => values.lend(departure),
            Self::Object(map) => map.lend(departure),
        }
    }
}

// SAFETY: the word is a `Map`, and the value borrows nothing.
unsafe impl Crossing for Map<String, Value> {
    const TYPE: &'static Type = &Type::of(Kind::Map, &[String::TYPE, Value::TYPE]);

    type Holder = (Self, usize);

    fn hold(word: Word, arrival: &mut Arrival) -> (Self, usize) {
        let array = map_entries(word);
        let entries = hold_each(array, 2, arrival, |index, arrival| {
            (read_string(element(array, index)), Value::hold(element(array, index + 1), arrival))
        });
        let len = entries.len();
        (entries.into_iter().collect(), len)
    }

    unsafe fn take(holder: &mut (Self, usize)) -> Self {
        mem::take(&mut holder.0)
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        new_map(self.iter(), departure)
    }

    fn write_back(self, target: Word, holder: &(Self, usize)) {
        write_back_map(self.lend(&mut Departure::default()), target, holder.1);
    }
}

// SAFETY: it has no references.
unsafe impl Within<'_> for Value {}

// SAFETY: likewise.
unsafe impl Within<'_> for Map<String, Value> {}

/// `serde_json` keeps every digit only with its feature `arbitrary_precision`.
fn read_big_number(number: Word) -> Number {
    let text = text_of(number);
    let candidates = [text.parse().ok(), text.parse().ok().and_then(Number::from_f64)];
    let is_same = |it: &Number| is_exactly(number, string_of(&it.to_string()));
    candidates.into_iter().flatten().find(is_same).unwrap_or_else(|| refuse_value(number))
}

fn write_number(number: &Number, departure: &mut Departure) -> Word {
    if let Some(whole) = number.as_i64() {
        give_boxed(whole, departure)
    } else if let Some(whole) = number.as_u128() {
        whole.give(departure)
    } else if let Some(float) = number.as_f64()
        && Number::from_f64(float).as_ref() == Some(number)
    {
        give_boxed(float, departure)
    } else {
        new_decimal(string_of(&number.to_string()))
    }
}
