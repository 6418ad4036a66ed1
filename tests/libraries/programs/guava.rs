//@ maven: com.google.guava:guava:33.4.8-jre

include!("bindings.rs");

use com::google::common::base::{CaseFormat, Joiner, Preconditions, Splitter};
use com::google::common::collect::{HashMultiset, ImmutableList, Lists, Range};
use com::google::common::hash::Hashing;
use com::google::common::math::LongMath;

fn main() -> jvm::Result<()> {
    let splitter = Splitter::on_char(',')?.trim_results()?.omit_empty_strings()?;
    let words = splitter.split_to_list("été, b,, été ,c")?;
    println!("{}", Joiner::on_string("|")?.join_iterable(&words)?);

    let counts = HashMultiset::<String>::create_iterable(&words)?;
    println!("{} {}", counts.count("été")?, counts.size()?);
    for length in Lists::transform(&words, |word: String| word.chars().count() as i32)? {
        println!("{length}");
    }
    let list =
        ImmutableList::<String>::builder()?.add_object("x")?.add_all_iterable(&words)?.build()?;
    println!("{} {}", list.reverse()?, Range::<i32>::closed(1, 5)?.contains(5)?);
    println!("{}", Hashing::sha256()?.hash_bytes_byte_array(b"abc")?);
    println!("{}", CaseFormat::lower_camel().to(&CaseFormat::upper_underscore(), "ironJar")?);
    println!("{}", LongMath::checked_multiply(i64::MAX, 2).unwrap_err().class_name());
    println!("{}", Preconditions::check_argument_boolean_object(false, "no").unwrap_err());
    Ok(())
}
