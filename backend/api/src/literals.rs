//! Constants as Java source.

use ironjar_classfile::{JvmType, Literal};

pub fn spell(literal: &Literal, ty: &JvmType) -> String {
    match literal {
        Literal::Int(value) if *ty == JvmType::Boolean => (*value != 0).to_string(),
        Literal::Int(value) => value.to_string(),
        Literal::Long(value) => format!("{value}L"),
        Literal::Float(value) if value.is_finite() => format!("{value:?}f"),
        Literal::Double(value) if value.is_finite() => format!("{value:?}"),
        Literal::Float(value) => format!("{}f / 0f", numerator(f64::from(*value))),
        Literal::Double(value) => format!("{}d / 0d", numerator(*value)),
        Literal::String(text) => {
            format!("\"{}\"", text.encode_utf16().map(escape).collect::<String>())
        }
    }
}

/// Stands where the source has no way to say the value.
pub fn placeholder(ty: &JvmType) -> &'static str {
    match ty {
        JvmType::Boolean => "false",
        _ if ty.is_reference() => "null",
        _ => "0",
    }
}

/// What gives an infinity or NaN when it is divided by zero.
fn numerator(value: f64) -> f64 {
    if value.is_nan() { 0.0 } else { value.signum() }
}

/// javac reads `\u` escapes before it looks for a string's end, so ASCII needs the other kinds.
fn escape(unit: u16) -> String {
    match u8::try_from(unit) {
        Ok(byte @ (b'"' | b'\\')) => format!("\\{}", char::from(byte)),
        Ok(b'\n') => "\\n".to_owned(),
        Ok(byte @ b' '..=b'~') => char::from(byte).into(),
        Ok(byte @ ..0x80) => format!("\\{byte:03o}"),
        _ => format!("\\u{unit:04x}"),
    }
}
