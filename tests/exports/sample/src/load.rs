/// Rust memory that the JVM cannot see behind its small wrapper.
#[jvm::export]
pub struct Ballast(Vec<u8>);

#[jvm::export]
impl Ballast {
    /// It writes every byte, so that the memory is resident.
    pub fn new(bytes: usize) -> Self {
        Self(vec![1; bytes])
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }
}
