//@ maven: org.jetbrains.kotlin:kotlin-stdlib:2.0.20
//@ include: kotlin.Pair
//@ include: kotlin.text.*
//@ include: kotlin.time.*

include!("bindings.rs");

use jvm::DEFAULT;
use kotlin::Pair;
use kotlin::text::{self, Regex};
use kotlin::time::Duration;

fn main() -> jvm::Result<()> {
    println!("{}", text::pad_start_string_int_char("7", 3, '0')?);
    println!("{}", text::substring_after_string_string("a=b", "=")?);
    println!("{}", text::to_int_or_null_string("seven")?.is_none());

    let found = Regex::new_string("[0-9]+")?.find("room 101", DEFAULT)?.unwrap();
    println!("{}", found.value()?);
    println!("{}", Pair::<String, i32>::new("a", 1)?.second()?.unwrap());

    let time = Duration::parse("1h 30m")?.times_int(3)?;
    println!("{} {}", time.in_whole_minutes()?, time.to_iso_string()?);
    Ok(())
}
