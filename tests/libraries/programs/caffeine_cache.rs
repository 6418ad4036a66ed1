//@ maven: com.github.ben-manes.caffeine:caffeine:3.1.8

include!("bindings.rs");

use com::github::benmanes::caffeine::cache::Caffeine;

fn main() -> jvm::Result<()> {
    let builder = Caffeine::new_builder()?.record_stats()?;
    let cache = builder.build::<String, i64>()?;
    for key in ["one", "three", "one"] {
        let length = cache.get(key, |key: String| {
            println!("loading {key}");
            key.len() as i64
        })?;
        println!("{}", length.unwrap());
    }
    println!("{}", cache.get_if_present("two")?.is_none());
    let stats = cache.stats()?.unwrap();
    println!("{} {}", stats.hit_count()?, stats.miss_count()?);
    Ok(())
}
