use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::Arc;

/// Stands for another crate.
pub mod foreign {
    #[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
    pub struct Version(pub u8, pub u8);
}

struct VersionText;

#[jvm::export]
impl jvm::Mapping for VersionText {
    type Rust = foreign::Version;
    type Java = String;
    type Error = &'static str;

    fn to_java(version: &foreign::Version) -> String {
        format!("{}.{}", version.0, version.1)
    }

    fn from_java(text: String) -> Result<foreign::Version, &'static str> {
        let parts = text.split_once('.').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        parts.map(|(major, minor)| foreign::Version(major, minor)).ok_or("this is no version")
    }
}

type Release = crate::mappings::foreign::Version;
type Releases = Vec<Release>;

#[jvm::export]
pub fn newest(releases: &[Release], more: Releases) -> Option<foreign::Version> {
    releases.iter().cloned().chain(more).max()
}

#[jvm::export]
pub fn bump(
    release: &Release,
    step: impl Fn(&Release) -> Release,
) -> impl Iterator<Item = Release> {
    [release.clone(), step(release)].into_iter()
}

#[jvm::export]
pub struct Package {
    pub version: Release,
    pub needs: BTreeMap<Release, (String, UserId)>,
}

#[jvm::export]
pub fn upgrade(package: &mut Package) {
    package.version.0 += 1;
}

#[jvm::export]
pub trait Registry {
    fn latest(&self, after: &Release) -> Release;
}

#[jvm::export]
pub async fn latest(
    registry: Arc<dyn Registry + Send + Sync>,
    after: Release,
) -> Result<Release, String> {
    Ok(registry.latest(&after))
}

#[jvm::export(transparent)]
#[derive(Clone, Copy)]
pub struct UserId(i64);

#[jvm::export(transparent)]
pub struct Key<T> {
    text: String,
    kind: PhantomData<T>,
}

#[jvm::export(transparent)]
pub struct Pinned(pub Release);

#[jvm::export(transparent)]
pub struct Names(Vec<String>);

#[jvm::export]
pub fn next_ids(ids: &[UserId], extra: Option<UserId>) -> Vec<UserId> {
    ids.iter().chain(&extra).map(|id| UserId(id.0 + 1)).collect()
}

#[jvm::export]
pub fn note(key: &Key<std::fs::File>, pins: Vec<Pinned>, names: &mut Names) -> Vec<Pinned> {
    names.0.push(key.text.clone());
    pins.into_iter().rev().collect()
}
