//@ maven: joda-time:joda-time:2.13.0

include!("bindings.rs");

use org::joda::time::format::DateTimeFormat;
use org::joda::time::{DateTime, DateTimeConstants, DateTimeZone, Days, LocalDate};

fn main() -> jvm::Result<()> {
    let zone = DateTimeZone::for_id("Europe/Paris")?.unwrap();
    let start = DateTime::new_long_date_time_zone(1_711_800_000_000, &zone)?;
    let end = start.plus_days(2)?;
    println!("{start} {end} {}", end.is_after_readable_instant(&start)?);
    let days = Days::days_between_readable_instant_readable_instant(&start, &end)?;
    println!("{} {}", days.get_days()?, end.get_day_of_week()? == DateTimeConstants::MONDAY);
    println!("{}", end.day_of_month()?.with_maximum_value()?);
    let format = DateTimeFormat::for_pattern("yyyy/MM/dd HH:mm")?;
    println!("{}", format.print_readable_instant(&end)?);
    println!("{}", LocalDate::new_int_int_int(2023, 2, 29).unwrap_err());
    Ok(())
}
