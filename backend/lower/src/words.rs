//! Java values as 64-bit words, which is how exported functions and keyed imports pass them.
//!
//! A primitive is in the low bits, a float as its raw bits, and an object as its handle.

use std::sync::Arc;

use ironjar_bitcode::ir::{Call, Scalar, Type};
use ironjar_classfile::JvmType;
use ironjar_ir::{
    Builder, Callee, Choice, Exit, Function, Import, Operand, Operands, Program, Signature, Test,
    Ty,
};
use ironjar_links::{Candidates, Target};
use rustc_hash::FxHashSet;

use super::boundary::BoundaryOps;
use super::cast::CastOps;
use super::parts::Int;
use super::{Imports, Lowering, Result, Unsupported};

pub(super) fn is_word(ty: &Type) -> bool {
    matches!(ty, Type::Scalar(Scalar::Int(64) | Scalar::Pointer))
}

impl Lowering<'_> {
    /// Whether the key is one of `keys`, which for a constant is one too.
    pub(super) fn answer(&mut self, key: Operand, keys: &[u64]) -> Operands {
        let word = keys.iter().fold(Operand::Long(0), |otherwise, &known| {
            let is_it = self.b.compare(Test::EQ, key, Operand::Long(known as i64));
            self.b.select(is_it, Operand::Long(1), otherwise)
        });
        [word][..].into()
    }

    /// The first of `args` is the key, which picks one of the candidates.
    pub(super) fn call_keyed(
        &mut self,
        link_name: &str,
        candidates: &Candidates,
        call: &Call,
        args: &[Operand],
        ty: &Type,
    ) -> Result<Operands> {
        let has_words = is_word(ty) && call.arguments.iter().all(|(value, _)| is_word(&value.ty));
        let Some((key, words)) = args.split_first().filter(|_| has_words) else {
            return Err(Unsupported(format!(
                "the import `{link_name}`, which takes a key and words, and gives a word"
            )));
        };
        let Some(key) = key.constant() else {
            let choice = Choice {
                link_name: link_name.into(),
                words: words.len(),
                can_unwind: call.can_unwind,
            };
            return self.guarded(|b| b.call(Callee::Choice(Arc::new(choice)), args, &[Ty::Long]));
        };
        let target = candidates.get(&(key as u64));
        let import = target.and_then(|it| Import::of_words(it, words.len(), call.can_unwind));
        let word = match import {
            Some(import) => {
                let values = self.b.values_of_words(&import, words);
                if let Target::Cast(ty) = &import.target {
                    return self.cast_object(ty, &import, values[0]).map(|()| words.into());
                }
                let results = self.guarded(|b| b.call_import(&import, &values))?;
                self.b.word_of_results(&import, words, &results)
            }
            None => {
                self.b.terminate(Exit::Unreachable, &[], Vec::new());
                self.b.block = self.b.new_block(&[]);
                Operand::Long(0)
            }
        };
        Ok([word][..].into())
    }

    /// Tests the object in place, and calls the cast's stub only for it to throw.
    fn cast_object(&mut self, ty: &JvmType, cast: &Import, object: Operand) -> Result<()> {
        let test = Import::of_words(&Target::InstanceOf(ty.clone()), 1, false);
        let is_instance = self.b.call_import(&test.expect("it takes one word"), &[object])[0];
        let [done, failed] = [(); 2].map(|()| self.b.new_block(&[]));
        self.b.branch(is_instance, done.into(), failed.into());
        self.b.block = failed;
        self.b.function[failed].is_cold = true;
        self.guarded(|b| b.call_import(cast, &[object]))?;
        self.b.jump(done.into());
        self.b.block = done;
        Ok(())
    }
}

/// The function behind each keyed import that is called with a key that is no constant.
pub fn choices(program: &Program, imports: &dyn Imports) -> Vec<(Callee, Function)> {
    let mut seen = FxHashSet::default();
    let callees = program.functions.iter().flat_map(|(_, function)| function.callees());
    let choices = callees.filter_map(|callee| match callee {
        Callee::Choice(choice) if seen.insert(choice) => {
            Some((callee.clone(), choice_function(choice, imports.candidates(&choice.link_name)?)))
        }
        _ => None,
    });
    choices.collect()
}

fn choice_function(choice: &Choice, candidates: &Candidates) -> Function {
    let import = |target| Import::of_words(target, choice.words, choice.can_unwind);
    let mut cases: Vec<(i64, Import)> = candidates
        .iter()
        .filter_map(|(&key, target)| Some((key as i64, import(target)?)))
        .collect();
    cases.sort_by_key(|case| case.0);
    let params = vec![Ty::Long; 1 + choice.words];
    let mut function = Function::new(&Signature { params, results: vec![Ty::Long] });
    let mut b = Builder::new(&mut function);
    let params = b.params_of(b.block);
    b.choose(params[0], &params[1..], &cases);
    function
}

#[easy_ext::ext(WordOps)]
pub(super) impl Builder<'_> {
    fn choose(&mut self, key: Operand, words: &[Operand], cases: &[(i64, Import)]) {
        match cases {
            [] => self.terminate(Exit::Unreachable, &[], Vec::new()),
            [(own_key, import)] => {
                let (found, missing) = (self.new_block(&[]), self.new_block(&[]));
                let edges = vec![found.into(), missing.into()];
                self.terminate(Exit::Branch(Test::EQ), &[key, Operand::Long(*own_key)], edges);
                self.block = found;
                let values = self.values_of_words(import, words);
                let results = self.call_import(import, &values);
                let word = self.word_of_results(import, words, &results);
                self.ret(&[word]);
            }
            _ => self.bisect(key, cases, |b, half| b.choose(key, words, half)),
        }
    }

    fn values_of_words(&mut self, import: &Import, words: &[Operand]) -> Vec<Operand> {
        let params = import.java_type().params;
        words.iter().zip(&params).map(|(&word, ty)| self.value_of_word(word, ty)).collect()
    }

    fn call_import(&mut self, import: &Import, values: &[Operand]) -> Operands {
        let results: Vec<Ty> = import.java_result().iter().map(Ty::of).collect();
        self.call(Callee::Import(Arc::new(import.clone())), values, &results)
    }

    fn word_of_results(
        &mut self,
        import: &Import,
        words: &[Operand],
        results: &[Operand],
    ) -> Operand {
        match (&import.target, import.java_result()) {
            // The object has a handle already.
            (Target::Cast(_), _) => words[0],
            (_, Some(ty)) => self.word_of(results[0], &ty),
            (_, None) => Operand::Long(0),
        }
    }

    fn word_of(&mut self, value: Operand, ty: &JvmType) -> Operand {
        let bits = match ty {
            JvmType::Float => self.bits_of(Scalar::Float, &[value]).parts[0],
            JvmType::Double => self.bits_of(Scalar::Double, &[value]).parts[0],
            _ => self.rust_value(value, ty),
        };
        self.resize(bits, Ty::Long)
    }

    fn value_of_word(&mut self, word: Operand, ty: &JvmType) -> Operand {
        let is_narrow = ty.slots() == 1 && !ty.is_reference();
        let bits = if is_narrow { self.resize(word, Ty::Int) } else { word };
        match ty {
            JvmType::Boolean => self.low_bits(bits, 1),
            JvmType::Char => self.low_bits(bits, 16),
            JvmType::Float => self.with_bits(Scalar::Float, Int::one(32, bits))[0],
            JvmType::Double => self.with_bits(Scalar::Double, Int::one(64, bits))[0],
            _ => self.java_value(bits, ty),
        }
    }
}
