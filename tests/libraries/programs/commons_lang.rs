//@ maven: org.apache.commons:commons-lang3:3.17.0

include!("bindings.rs");

use org::apache::commons::lang3::math::Fraction;
use org::apache::commons::lang3::mutable::MutableInt;
use org::apache::commons::lang3::tuple::Pair;
use org::apache::commons::lang3::{ArrayUtils, StringUtils};

fn main() -> jvm::Result<()> {
    println!("{}", StringUtils::abbreviate_string_int("a rather long text", 9)?.unwrap());
    println!("{}", StringUtils::capitalize(jvm::NULL)?.is_none());
    println!("{}", StringUtils::INDEX_NOT_FOUND);
    for part in StringUtils::split_string_char("a:b::c", ':')?.unwrap() {
        println!("{}", part.unwrap());
    }
    let mut numbers = [1, 2, 3];
    ArrayUtils::reverse_int_array(&mut numbers)?;
    println!("{numbers:?}");

    let third = Fraction::get_fraction_int_int(1, 3)?;
    println!("{}", third.add(&Fraction::one_half())?);
    println!("{}", Fraction::get_fraction_int_int(1, 0).unwrap_err());
    let pair = Pair::<String, i32>::of_object_object("left", 7)?;
    println!("{} {}", pair.get_left()?.unwrap(), pair.get_right()?.unwrap() + 1);
    let counter = MutableInt::new_int(41)?;
    counter.increment()?;
    println!("{}", counter.short_value()?);
    Ok(())
}
