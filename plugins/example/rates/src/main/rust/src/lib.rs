mod bindings {
    include!(env!("IRONJAR_BINDINGS"));
}

use bindings::parcels::model::Parcel;
use bindings::parcels::rates::Tariff;

const HEAVIEST: i32 = 30_000;

#[jvm::export]
#[derive(Debug, PartialEq)]
pub enum Quote {
    Price { cents: i64 },
    TooHeavy { grams_over: i32 },
}

/// Each kilogram that is begun counts.
#[jvm::export]
pub fn quote(parcel: &Parcel) -> jvm::Result<Quote> {
    let grams = parcel.grams();
    if grams > HEAVIEST {
        return Ok(Quote::TooHeavy { grams_over: grams - HEAVIEST });
    }
    let rate = Tariff::cents_for_each_kilogram(parcel.country())?;
    Ok(Quote::Price { cents: rate * i64::from((grams + 999) / 1000) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_up_to_kilograms() -> jvm::Result<()> {
        assert_eq!(quote(&Parcel::new("FR", 1001)?)?, Quote::Price { cents: 500 });
        Ok(())
    }
}
