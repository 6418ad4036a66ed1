use futures::Stream;
use futures::lock::Mutex;

use crate::census::Witness;
use crate::gates::Gate;
use crate::pause;

#[jvm::export]
pub struct Client {
    name: String,
    visits: Mutex<i32>,
    _witness: Witness,
}

#[jvm::export]
#[derive(Clone)]
pub struct User {
    pub id: i64,
    pub name: String,
}

#[jvm::export]
impl Client {
    pub fn new(name: String) -> Self {
        Self { name, visits: Mutex::new(0), _witness: Witness::new() }
    }

    pub async fn connect(name: &str) -> Self {
        pause().await;
        Self::new(name.into())
    }

    pub async fn fetch(&self, id: i64) -> User {
        pause().await;
        User { id, name: format!("{}-{id}", self.name) }
    }

    pub async fn name_after(&self, gate: &Gate) -> String {
        gate.pass().await;
        self.name.clone()
    }

    /// Holds the lock until the gate opens.
    pub async fn visit(&self, gate: &Gate) -> i32 {
        let mut visits = self.visits.lock().await;
        gate.pass().await;
        *visits += 1;
        *visits
    }

    pub async fn rename(&mut self, name: String, gate: &Gate) {
        gate.pass().await;
        self.name = name;
    }

    pub async fn close(self) -> String {
        pause().await;
        self.name
    }

    pub fn letters(&self) -> impl Stream<Item = String> + Send + '_ {
        futures::stream::iter(self.name.chars().map(String::from))
    }
}

#[jvm::export]
impl User {
    pub async fn greeting(&self) -> String {
        pause().await;
        format!("hello, {}", self.name)
    }
}

#[jvm::export]
pub enum Job {
    Idle,
    Add(i32, i32),
}

#[jvm::export]
impl Job {
    pub async fn run(self) -> i32 {
        pause().await;
        if let Self::Add(left, right) = self { left + right } else { 0 }
    }
}
