#[jvm::export]
pub fn blend(target: &mut [f32], source: &[f32], weight: f32) {
    for (mixed, added) in target.iter_mut().zip(source) {
        *mixed = *mixed * (1.0 - weight) + added * weight;
    }
}
