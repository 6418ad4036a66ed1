//! Vectors, one lane at a time.

use ironjar_bitcode::ir::{self as llvm, Type};
use ironjar_ir::{Operand, Operands, Test};

use super::parts::{lane_count, scalar_of, scalar_part_count};
use super::{Lowering, Result};

/// A scalar or a vector.
pub(super) struct Lanes {
    parts: Operands,
    parts_per_lane: usize,
}

impl Lanes {
    /// A scalar stands for every lane.
    pub fn get(&self, lane: usize) -> &[Operand] {
        let start = lane * self.parts_per_lane % self.parts.len();
        &self.parts[start..start + self.parts_per_lane]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Operand]> {
        self.parts.chunks(self.parts_per_lane)
    }
}

impl Lowering<'_> {
    pub(super) fn lanes(&mut self, value: &llvm::Value) -> Result<Lanes> {
        Ok(Lanes {
            parts: self.value(value)?,
            parts_per_lane: scalar_part_count(scalar_of(&value.ty)),
        })
    }

    /// Applies a scalar operation once, or to each lane if `ty` is a vector.
    pub(super) fn map_lanes<const N: usize>(
        &mut self,
        operands: [&llvm::Value; N],
        ty: &Type,
        mut operation: impl FnMut(&mut Self, [&[Operand]; N]) -> Result<Operands>,
    ) -> Result<Operands> {
        let mut inputs = smallvec::SmallVec::<[Lanes; 3]>::new();
        for operand in operands {
            inputs.push(self.lanes(operand)?);
        }
        let mut parts = Operands::new();
        for lane in 0..lane_count(ty) {
            parts.extend(operation(self, std::array::from_fn(|index| inputs[index].get(lane)))?);
        }
        Ok(parts)
    }

    fn is_lane(&mut self, index: Operand, lane: usize) -> Operand {
        self.b.compare(Test::EQ, index, Operand::Long(lane as i64))
    }

    pub(super) fn extract_lane(
        &mut self,
        vector: &llvm::Value,
        index: &llvm::Value,
    ) -> Result<Operands> {
        let (lanes, index) = (self.lanes(vector)?, self.long(index)?);
        let mut chosen: Operands = lanes.get(0).into();
        for (number, lane) in lanes.iter().enumerate().skip(1) {
            let matches = self.is_lane(index, number);
            chosen
                .iter_mut()
                .zip(lane)
                .for_each(|(old, &new)| *old = self.b.select(matches, new, *old));
        }
        Ok(chosen)
    }

    pub(super) fn insert_lane(
        &mut self,
        vector: &llvm::Value,
        lane: &llvm::Value,
        index: &llvm::Value,
    ) -> Result<Operands> {
        let (mut parts, new_parts, index) =
            (self.value(vector)?, self.value(lane)?, self.long(index)?);
        for (number, lane) in parts.chunks_mut(new_parts.len()).enumerate() {
            let matches = self.is_lane(index, number);
            lane.iter_mut()
                .zip(&new_parts)
                .for_each(|(old, &new)| *old = self.b.select(matches, new, *old));
        }
        Ok(parts)
    }

    pub(super) fn shuffle(
        &mut self,
        left: &llvm::Value,
        right: &llvm::Value,
        mask: &[u32],
    ) -> Result<Operands> {
        let mut lanes = self.lanes(left)?;
        lanes.parts.extend(self.value(right)?);
        Ok(mask.iter().flat_map(|&lane| lanes.get(lane as usize)).copied().collect())
    }
}
