#[jvm::export]
pub struct Line {
    pub quantity: i32,
    pub cents: i64,
    pub is_taxed: bool,
}

#[jvm::export]
pub fn total(lines: &[Line]) -> i64 {
    let price = |line: &Line| {
        let net = i64::from(line.quantity) * line.cents;
        if line.is_taxed { net + net * 19 / 100 } else { net }
    };
    lines.iter().map(price).sum()
}
