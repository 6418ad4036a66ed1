/// Counts the samples in each of `count` equal bins between `low` and `high`.
#[jvm::export]
pub fn histogram(samples: &[f64], low: f64, high: f64, count: usize) -> Vec<i32> {
    let mut bins = vec![0; count];
    let scale = count as f64 / (high - low);
    for &sample in samples {
        if sample >= low && sample < high {
            bins[((sample - low) * scale) as usize] += 1;
        }
    }
    bins
}
