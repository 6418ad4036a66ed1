#[jvm::export]
#[derive(Default)]
pub struct Database(Vec<String>);

#[jvm::export]
impl Database {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn rows(&self) -> &[String] {
        &self.0
    }

    pub fn begin(&mut self) -> Result<Transaction<'_>, String> {
        Ok(Transaction { database: self, pending: Vec::new() })
    }

    pub async fn begin_later(&mut self) -> Transaction<'_> {
        jvm::sleep(std::time::Duration::from_millis(1)).await;
        Transaction { database: self, pending: Vec::new() }
    }

    pub fn atomically(&mut self, work: impl FnOnce(&mut Transaction<'_>)) -> Result<(), String> {
        let mut transaction = self.begin()?;
        work(&mut transaction);
        transaction.commit();
        Ok(())
    }

    pub fn migrate(&mut self, step: &dyn Step) -> Result<(), String> {
        self.atomically(|transaction| step.apply(transaction))
    }
}

#[jvm::export]
pub trait Step {
    fn apply(&self, transaction: &mut Transaction);
}

#[jvm::export]
pub struct Transaction<'a> {
    database: &'a mut Database,
    pending: Vec<String>,
}

#[jvm::export]
impl<'a> Transaction<'a> {
    pub fn insert(&mut self, row: &str) -> &mut Self {
        self.pending.push(row.into());
        self
    }

    pub fn with(mut self, row: String) -> Self {
        self.pending.push(row);
        self
    }

    pub fn commit(self) {
        self.database.0.extend(self.pending);
    }
}

#[jvm::export]
#[derive(PartialEq)]
pub struct Word<'a> {
    pub text: &'a str,
    pub position: i32,
}

#[jvm::export]
pub fn words(text: &str) -> Vec<Word<'_>> {
    text.split(' ').zip(0..).map(|(text, position)| Word { text, position }).collect()
}
