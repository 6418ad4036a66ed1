//! When a discount applies, and how much it takes off.

use crate::orders::{Money, Order, Tier};

#[jvm::export]
#[derive(Debug, Clone)]
pub enum Condition {
    Always,
    /// The customer has this tier or a higher one.
    TierFrom(Tier),
    /// The total, after earlier discounts, is at least this.
    TotalFrom(Money),
    Coupon(String),
    All(Vec<Condition>),
}

impl Condition {
    pub(crate) fn holds(&self, order: &Order, total: Money) -> bool {
        match self {
            Self::Always => true,
            Self::TierFrom(tier) => order.tier >= *tier,
            Self::TotalFrom(least) => total >= *least,
            Self::Coupon(code) => order.coupon.as_ref() == Some(code),
            Self::All(conditions) => conditions.iter().all(|it| it.holds(order, total)),
        }
    }

    pub(crate) fn mentions(&self, coupon: &str) -> bool {
        match self {
            Self::Coupon(code) => code == coupon,
            Self::All(conditions) => conditions.iter().any(|it| it.mentions(coupon)),
            _ => false,
        }
    }
}

#[jvm::export]
#[derive(Debug, Clone)]
pub enum Discount {
    /// A share of the total, rounded down to a cent.
    Percent(i32),
    Fixed(Money),
    /// Of every so many of a product, one is free.
    OneFree {
        product: String,
        every: i32,
    },
}

impl Discount {
    /// It never takes off more than the total. `prices` has the unit price of each item.
    pub(crate) fn cents_off(&self, order: &Order, prices: &[Money], total: Money) -> i64 {
        let cents = match self {
            Self::Percent(percent) => i128::from(total.cents) * i128::from(*percent) / 100,
            Self::Fixed(amount) => amount.cents.into(),
            Self::OneFree { product, every } => {
                let bought = order.items.iter().zip(prices).filter(|it| it.0.product == *product);
                let (count, price) = bought.fold((0, 0), |(count, _), (item, price)| {
                    (count + i128::from(item.quantity), price.cents.into())
                });
                count.checked_div((*every).into()).unwrap_or(0) * price
            }
        };
        cents.min(total.cents.into()).max(0) as i64
    }
}
