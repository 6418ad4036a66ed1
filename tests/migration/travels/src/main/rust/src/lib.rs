include!(concat!(env!("OUT_DIR"), "/first.rs"));

#[jvm::export]
pub fn major(text: &str) -> String {
    let version = semver::Version::parse(text).unwrap();
    format!("{} {:?}", first(&[version.major]), std::any::TypeId::of::<semver::Version>())
}

#[test]
fn reads_the_major_version() {
    assert!(major("3.1.4").starts_with("3 "));
}
