//! Reads constants, and lays out the initial values of variables.

use smallvec::{SmallVec, smallvec};

use ironjar_bitcode::Error;
use ironjar_bitcode::ir::{Relocation, SymbolIndex, SymbolKind, Variable};

use super::api::Ref;
use super::api::opcode::{self, value};
use super::{Module, copy_of};

impl Module {
    pub fn variable(&self, index: SymbolIndex) -> Result<Variable, Error> {
        let kind = self.symbols[index as usize].kind;
        assert!(matches!(kind, SymbolKind::Variable | SymbolKind::ThreadLocal), "not a variable");
        let global = self.globals[index as usize];
        let ty = call!(self, GlobalGetValueType(global));
        let alignment = match call!(self, GetAlignment(global)) {
            0 => call!(self, ABIAlignmentOfType(self.layout, ty)),
            stated => stated,
        };
        let mut variable = Variable {
            size: self.size_of(ty),
            alignment: alignment.into(),
            bytes: Vec::new(),
            relocations: Vec::new(),
            is_mergeable: call!(self, IsGlobalConstant(global)) != 0
                && call!(self, GetUnnamedAddress(global)) == 2,
        };
        let initializer = call!(self, GetInitializer(global));
        assert!(!initializer.is_null(), "not a definition");
        self.lay_out(initializer, 0, &mut variable)?;
        Ok(variable)
    }

    fn lay_out(&self, constant: Ref, offset: u64, variable: &mut Variable) -> Result<(), Error> {
        let ty = call!(self, TypeOf(constant));
        let bytes = match call!(self, GetValueKind(constant)) {
            value::ZERO | value::NULL | value::UNDEF | value::POISON => return Ok(()),
            value::DATA_ARRAY | value::DATA_VECTOR => {
                let mut len = 0;
                copy_of(call!(self, GetRawDataValues(constant, &raw mut len)), len)
            }
            value::INT | value::FLOAT => {
                let len = self.scalar(ty)?.bits().div_ceil(8) as usize;
                self.bits(constant)?.into_iter().flat_map(u64::to_le_bytes).take(len).collect()
            }
            value::ARRAY | value::STRUCT | value::VECTOR => {
                return self.operands(constant).zip(0..).try_for_each(|(member, index)| {
                    self.lay_out(member, offset + self.member(ty, index).0, variable)
                });
            }
            _ if self.size_of(ty) != 8 => return Err(self.unsupported(constant)),
            _ => match self.address(constant)? {
                (None, number) => number.to_le_bytes().to_vec(),
                (Some(symbol), addend) => {
                    variable.relocations.push(Relocation { offset, symbol, addend });
                    return Ok(());
                }
            },
        };
        // Members come in the order of their offsets.
        variable.bytes.resize(offset as usize, 0);
        variable.bytes.extend(bytes);
        Ok(())
    }

    /// Evaluates a pointer-sized constant as a symbol plus a number.
    fn address(&self, constant: Ref) -> Result<(Option<SymbolIndex>, i64), Error> {
        if let Some(&symbol) = self.global_indices.get(&constant) {
            return Ok((Some(symbol), 0));
        }
        match call!(self, GetValueKind(constant)) {
            value::NULL | value::UNDEF | value::POISON => return Ok((None, 0)),
            value::INT => return Ok((None, self.bits(constant)?[0] as i64)),
            value::EXPRESSION => {}
            _ => return Err(self.unsupported(constant)),
        }
        let (symbol, number) = self.address(self.operand(constant, 0))?;
        let added = match call!(self, GetConstOpcode(constant)) {
            opcode::PTR_TO_INT | opcode::PTR_TO_ADDR | opcode::INT_TO_PTR => Some(0),
            opcode::GEP => {
                let (offset, scaled) = self.element_offset(constant);
                scaled.is_empty().then_some(offset)
            }
            opcode::ADD => {
                let (other_symbol, other_number) = self.address(self.operand(constant, 1))?;
                other_symbol.is_none().then_some(other_number)
            }
            _ => None,
        };
        Ok((symbol, number.wrapping_add(added.ok_or_else(|| self.unsupported(constant))?)))
    }

    /// Splits a `getelementptr` into a constant and its variable indices, each with its scale.
    pub(super) fn element_offset(&self, gep: Ref) -> (i64, Vec<(Ref, i64)>) {
        let mut ty = call!(self, GetGEPSourceElementType(gep));
        let (mut constant, mut scaled) = (0_i64, Vec::new());
        for (position, index) in self.operands(gep).skip(1).enumerate() {
            let known = self.small_int(index);
            if position > 0 {
                let field = if self.is_struct(ty) { known } else { None };
                let (offset, member) = self.member(ty, field.unwrap_or(0) as u64);
                ty = member;
                if field.is_some() {
                    constant = constant.wrapping_add(offset as i64);
                    continue;
                }
            }
            let scale = self.size_of(ty) as i64;
            match known {
                Some(known) => constant = constant.wrapping_add(known.wrapping_mul(scale)),
                None => scaled.push((index, scale)),
            }
        }
        (constant, scaled)
    }

    /// The sign-extended value of an integer constant of at most 64 bits.
    pub(super) fn small_int(&self, value: Ref) -> Option<i64> {
        let is_small = !value.is_null()
            && call!(self, GetValueKind(value)) == value::INT
            && self.scalar(call!(self, TypeOf(value))).is_ok_and(|scalar| scalar.bits() <= 64);
        is_small.then(|| call!(self, ConstIntGetSExtValue(value)))
    }

    /// The bits of a scalar integer or float constant.
    pub(super) fn bits(&self, constant: Ref) -> Result<SmallVec<[u64; 2]>, Error> {
        let bits = self.scalar(call!(self, TypeOf(constant)))?.bits();
        let integer = match call!(self, GetValueKind(constant)) {
            value::INT => constant,
            _ => call!(
                self,
                ConstBitCast(constant, call!(self, IntTypeInContext(self.context, bits)))
            ),
        };
        if bits <= 64 {
            return Ok(smallvec![call!(self, ConstIntGetZExtValue(integer))]);
        }
        // The C API gives wide integers only as text, such as `i128 -5`.
        let printed = self.print(integer);
        Ok(parse_wide(printed.rsplit(' ').next().unwrap_or_default(), bits))
    }
}

fn parse_wide(decimal: &str, bits: u32) -> SmallVec<[u64; 2]> {
    let mut words: SmallVec<[u64; 2]> = smallvec![0; bits.div_ceil(64) as usize];
    let sign = if decimal.starts_with('-') { -1 } else { 1 };
    for digit in decimal.chars().filter_map(|digit| digit.to_digit(10)) {
        let mut carry = sign * i128::from(digit);
        for word in &mut words {
            carry += i128::from(*word) * 10;
            *word = carry as u64;
            carry >>= 64;
        }
    }
    if let Some(top) = words.last_mut() {
        *top &= u64::MAX >> (bits.wrapping_neg() % 64);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::parse_wide;

    #[test]
    fn wide_decimals_match_native_parsing() {
        for value in [0, 1, -1, 10, -10, i128::MAX, i128::MIN, 1 << 64, -(1 << 64) - 7] {
            let words = parse_wide(&value.to_string(), 128);
            assert_eq!(words[..], [value as u64, (value >> 64) as u64]);
        }
        assert_eq!(parse_wide("-1", 72)[..], [u64::MAX, 0xff]);
    }
}
