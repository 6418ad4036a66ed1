//! What the threads of the soak share. Its locks ignore poison, so half-updated data would show.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

#[jvm::export]
pub struct Ledger {
    /// They add up to zero.
    balances: Mutex<[i64; 8]>,
    /// Each value is its key, written out.
    names: RwLock<BTreeMap<i32, String>>,
    file: Mutex<File>,
}

#[jvm::export]
impl Ledger {
    pub fn open(path: PathBuf) -> io::Result<Self> {
        let file = File::options().read(true).write(true).open(path)?;
        Ok(Self { balances: Mutex::default(), names: RwLock::default(), file: Mutex::new(file) })
    }

    /// Asks for the amount under the lock, and gives the sum of all balances.
    pub fn transfer(&self, from: i32, to: i32, amount: impl Fn(&str) -> i64) -> i64 {
        let mut balances = self.balances.lock().unwrap_or_else(PoisonError::into_inner);
        let amount = amount(&format!("{from} to {to}"));
        balances[from as usize] -= amount;
        // A real call, at which the JVM's stack could overflow.
        credit(&mut balances[to as usize], amount);
        balances.iter().sum()
    }

    pub fn name(&self, key: i32) -> Vec<String> {
        let mut names = self.names.write().unwrap_or_else(PoisonError::into_inner);
        names.remove(&(key ^ 1));
        names.insert(key, key.to_string());
        drop(names);
        let names = self.names.read().unwrap_or_else(PoisonError::into_inner);
        assert!(names.iter().take(20).all(|(key, name)| name.parse() == Ok(*key)));
        vec![key.to_string(), names.len().to_string()]
    }

    /// Writes the text to the shared file, and reads it back.
    pub fn echo(&self, text: &str) -> io::Result<String> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = vec![0; text.len()];
        file.seek(SeekFrom::Start(0))?;
        file.write_all(text.as_bytes())?;
        file.seek(SeekFrom::Start(0))?;
        file.read_exact(&mut bytes)?;
        String::from_utf8(bytes).map_err(io::Error::other)
    }

    pub fn panic_locked(&self) {
        let _balances = self.balances.lock();
        let _names = self.names.write();
        panic!("on purpose");
    }

    pub async fn later(&self, micros: i64, text: String) -> String {
        jvm::sleep(Duration::from_micros(micros as u64)).await;
        let balances = self.balances.lock().unwrap_or_else(PoisonError::into_inner);
        format!("{text} {}", balances.iter().sum::<i64>())
    }
}

#[inline(never)]
fn credit(balance: &mut i64, amount: i64) {
    *balance += std::hint::black_box(amount);
}
