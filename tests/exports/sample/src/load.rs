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

/// Makes `count` Java objects in one call, and gives the sum of their lengths.
#[jvm::export]
pub fn make_temporaries(count: u32) -> jvm::Result<u64> {
    (0..count).try_fold(0, |sum, _| {
        let temporary = jvm::java::lang::StringBuilder::new()?;
        temporary.append_char('x')?;
        Ok(sum + temporary.length()? as u64)
    })
}
