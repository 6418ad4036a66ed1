//! Plain Rust tests: `cargo test` runs them with no JVM.

use pricing::engine::{Catalogue, Engine};
use pricing::orders::{Item, Money, Order, OrderError, Tier};
use pricing::rules::{Condition, Discount};

struct Shelf;

impl Catalogue for Shelf {
    fn price_of(&self, product: &str) -> Option<Money> {
        let prices = [("green-tea", 450), ("moon", i64::MAX)];
        prices.iter().find(|(name, _)| *name == product).map(|&(_, cents)| Money { cents })
    }
}

fn order(tier: Tier, product: &str, quantity: i32) -> Order {
    Order { tier, items: vec![Item { product: product.into(), quantity }], coupon: None }
}

fn engine() -> Engine {
    let mut engine = Engine::new(Box::new(Shelf));
    let third_free = Discount::OneFree { product: "green-tea".into(), every: 3 };
    engine.add_rule("3 for 2".into(), Condition::Always, third_free);
    engine.add_rule("members".into(), Condition::TierFrom(Tier::Member), Discount::Percent(5));
    let voucher = Discount::Fixed(Money { cents: 1000 });
    engine.add_rule("voucher".into(), Condition::Coupon("TEN".into()), voucher);
    engine
}

#[test]
fn rules_apply_in_order() {
    let quote = engine().quote(&order(Tier::Gold, "green-tea", 7)).unwrap();
    let rows = quote.charges.iter().map(|it| format!("{} {}", it.description, it.amount));
    assert_eq!(Vec::from_iter(rows), ["7 x green tea 31.50", "3 for 2 -9.00", "members -1.12"]);
    assert_eq!(quote.total, Money { cents: 2138 });
}

#[test]
fn a_discount_stops_at_zero() {
    let order = Order { coupon: Some("TEN".into()), ..order(Tier::Guest, "green-tea", 1) };
    assert_eq!(engine().quote(&order).unwrap().total, Money { cents: 0 });
}

#[test]
fn a_bad_order_names_its_fault() {
    let error = |order: Order| engine().quote(&order).unwrap_err();
    assert_eq!(error(order(Tier::Guest, "cake", 1)), OrderError::UnknownProduct("cake".into()));
    assert_eq!(error(order(Tier::Guest, "moon", 2)), OrderError::TooLarge);
    assert_eq!(error(order(Tier::Guest, "moon", 0)).to_string(), "cannot order 0 of moon");
    let expired = Order { coupon: Some("OLD".into()), ..order(Tier::Guest, "green-tea", 1) };
    assert_eq!(error(expired), OrderError::UnknownCoupon("OLD".into()));
}
