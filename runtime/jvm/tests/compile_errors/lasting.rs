use std::net::IpAddr;

#[jvm::export]
pub fn names(_name: &'static str) {}

#[jvm::export]
pub fn names_nested(_names: Vec<Option<(i32, &'static str)>>) {}

type Step = fn(i32) -> i32;

#[jvm::export]
pub fn steps(_step: Option<Step>) {}

#[jvm::export]
pub fn asks(_name: impl Fn() -> &'static str) {}

#[jvm::export]
pub fn tells(listener: impl Fn(&'static str)) -> fn() {
    listener("fine");
    || {}
}

pub struct IpText;

impl jvm::Mapping for IpText {
    type Rust = IpAddr;
    type Java = String;
    type Error = std::net::AddrParseError;

    fn to_java(address: &IpAddr) -> String {
        address.to_string()
    }

    fn from_java(text: String) -> Result<IpAddr, Self::Error> {
        text.parse()
    }
}

#[jvm::export(map(IpAddr = IpText))]
pub fn keeps_mapped(_addresses: impl AsRef<[IpAddr]> + 'static) {}

fn main() {}
