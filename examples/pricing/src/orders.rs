//! What goes into the engine, and what comes out.

use std::fmt;

/// An amount of money.
#[jvm::export]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money {
    pub cents: i64,
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, cents) = (if self.cents < 0 { "-" } else { "" }, self.cents.unsigned_abs());
        write!(f, "{sign}{}.{:02}", cents / 100, cents % 100)
    }
}

/// How loyal a customer is.
#[jvm::export(java_enum)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Guest,
    Member,
    Gold,
}

#[jvm::export]
#[derive(Debug, Clone, PartialEq)]
pub struct Item {
    pub product: String,
    pub quantity: i32,
}

#[jvm::export]
#[derive(Debug, Clone, PartialEq)]
pub struct Order {
    pub tier: Tier,
    pub items: Vec<Item>,
    pub coupon: Option<String>,
}

/// A row of a quote. A discount has a negative amount.
#[jvm::export]
#[derive(Debug, Clone, PartialEq)]
pub struct Charge {
    pub description: String,
    pub amount: Money,
}

#[jvm::export]
#[derive(Debug, Clone, PartialEq)]
pub struct Quote {
    pub charges: Vec<Charge>,
    pub total: Money,
}

/// Why an order has no quote.
#[jvm::export]
#[derive(Debug, Clone, PartialEq)]
pub enum OrderError {
    UnknownProduct(String),
    UnknownCoupon(String),
    BadQuantity(Item),
    TooLarge,
}

impl fmt::Display for OrderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownProduct(product) => write!(f, "the catalogue has no {product}"),
            Self::UnknownCoupon(code) => write!(f, "there is no coupon {code}"),
            Self::BadQuantity(Item { product, quantity }) => {
                write!(f, "cannot order {quantity} of {product}")
            }
            Self::TooLarge => f.write_str("the total is too large"),
        }
    }
}

impl std::error::Error for OrderError {}
