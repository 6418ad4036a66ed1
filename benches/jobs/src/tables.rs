use std::collections::HashMap;

/// Sums the third column for each value of the first.
#[jvm::export]
pub fn totals(table: &str) -> HashMap<String, i64> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes());
    let (mut totals, mut row) = (HashMap::new(), csv::StringRecord::new());
    while reader.read_record(&mut row).expect("the input is valid") {
        let amount: i64 = row[2].parse().expect("the third column has numbers");
        *totals.entry(row[0].to_owned()).or_default() += amount;
    }
    totals
}
