fn main() -> std::io::Result<()> {
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap());
    std::fs::write(folder.join("first.rs"), "fn first(parts: &[u64]) -> u64 { parts[0] }")
}
