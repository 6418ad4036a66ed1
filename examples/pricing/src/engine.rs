//! Applies the rules to an order.

use crate::orders::{Charge, Money, Order, OrderError, Quote};
use crate::rules::{Condition, Discount};

/// Where prices come from.
#[jvm::export]
pub trait Catalogue: Send + Sync {
    /// The price of one, if the product is for sale.
    fn price_of(&self, product: &str) -> Option<Money>;

    /// What a quote calls the product.
    fn title_of(&self, product: &str) -> String {
        product.replace('-', " ")
    }
}

struct Rule {
    name: String,
    condition: Condition,
    discount: Discount,
}

/// Quotes orders. Any number of threads may share one.
#[jvm::export]
pub struct Engine {
    catalogue: Box<dyn Catalogue>,
    rules: Vec<Rule>,
}

#[jvm::export]
impl Engine {
    pub fn new(catalogue: Box<dyn Catalogue>) -> Self {
        Self { catalogue, rules: Vec::new() }
    }

    /// Rules apply in the order in which they were added.
    pub fn add_rule(&mut self, name: String, condition: Condition, discount: Discount) {
        self.rules.push(Rule { name, condition, discount });
    }

    pub fn quote(&self, order: &Order) -> Result<Quote, OrderError> {
        if let Some(code) = &order.coupon
            && !self.rules.iter().any(|rule| rule.condition.mentions(code))
        {
            return Err(OrderError::UnknownCoupon(code.clone()));
        }
        let mut quote = Quote { charges: Vec::new(), total: Money::default() };
        let mut prices = Vec::new();
        for item in &order.items {
            if item.quantity < 1 {
                return Err(OrderError::BadQuantity(item.clone()));
            }
            let price = self.catalogue.price_of(&item.product);
            let price = price.ok_or_else(|| OrderError::UnknownProduct(item.product.clone()))?;
            let cents =
                price.cents.checked_mul(item.quantity.into()).ok_or(OrderError::TooLarge)?;
            let title = self.catalogue.title_of(&item.product);
            charge(&mut quote, format!("{} x {title}", item.quantity), cents)?;
            prices.push(price);
        }
        for Rule { name, condition, discount } in &self.rules {
            let cents = discount.cents_off(order, &prices, quote.total);
            if cents > 0 && condition.holds(order, quote.total) {
                charge(&mut quote, name.clone(), -cents)?;
            }
        }
        Ok(quote)
    }
}

fn charge(quote: &mut Quote, description: String, cents: i64) -> Result<(), OrderError> {
    quote.total.cents = quote.total.cents.checked_add(cents).ok_or(OrderError::TooLarge)?;
    quote.charges.push(Charge { description, amount: Money { cents } });
    Ok(())
}
