use roaring::RoaringBitmap;

#[jvm::export]
pub struct Ids(RoaringBitmap);

#[jvm::export]
impl Ids {
    pub fn new(ids: &[u32]) -> Self {
        Self(ids.iter().collect())
    }

    /// How many are in both of the others, and not in this.
    pub fn missing(&self, first: &Ids, second: &Ids) -> u64 {
        ((&first.0 & &second.0) - &self.0).len()
    }
}
