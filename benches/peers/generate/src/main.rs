fn main() -> Result<(), Box<dyn std::error::Error>> {
    Ok(uniffi_bindgen_java::run_main()?)
}
