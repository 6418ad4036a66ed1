use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
struct Account {
    id: i64,
    name: String,
    active: bool,
    balance: i64,
    tags: Vec<String>,
    note: String,
}

/// Keeps the accounts that are active.
#[jvm::export]
pub fn active_accounts(json: &str) -> String {
    let mut accounts: Vec<Account> = serde_json::from_str(json).expect("the input is valid");
    accounts.retain(|account| account.active);
    serde_json::to_string(&accounts).expect("every account has a JSON form")
}
