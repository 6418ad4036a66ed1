use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

static LIVE: AtomicI32 = AtomicI32::new(0);

#[jvm::export]
pub fn live_pools() -> i32 {
    LIVE.load(SeqCst)
}

#[jvm::export]
pub struct Pool(i32);

impl Drop for Pool {
    fn drop(&mut self) {
        LIVE.fetch_sub(1, SeqCst);
    }
}

#[jvm::export]
impl Pool {
    pub fn new(size: i32) -> Self {
        LIVE.fetch_add(1, SeqCst);
        Self(size)
    }

    #[jvm::export(constructor)]
    pub fn named(name: &str) -> Arc<Self> {
        Arc::new(Self::new(name.len() as i32))
    }

    pub fn size(&self) -> i32 {
        self.0
    }

    pub fn grow(&mut self) {
        self.0 += 1;
    }

    pub fn into_size(self) -> i32 {
        self.0
    }

    pub fn client(self: Arc<Self>) -> Client {
        Client(self)
    }

    pub async fn size_later(self: Arc<Self>) -> i32 {
        jvm::sleep(std::time::Duration::from_millis(1)).await;
        self.0
    }
}

#[jvm::export]
pub struct Client(Arc<Pool>);

#[jvm::export]
impl Client {
    pub fn new(pool: Arc<Pool>) -> Self {
        Self(pool)
    }

    pub fn pool(&self) -> Arc<Pool> {
        self.0.clone()
    }

    pub fn has(&self, pool: &Arc<Pool>) -> bool {
        Arc::ptr_eq(&self.0, pool)
    }

    pub fn lend(&self, borrower: impl Fn(&Pool)) {
        borrower(&self.0);
    }
}

#[jvm::export]
pub struct Cluster {
    pub pools: Vec<Arc<Pool>>,
}

#[jvm::export]
impl Cluster {
    pub fn same(&self) -> &Self {
        self
    }
}

#[jvm::export]
pub fn consume_and_grow(_client: Client, pool: &mut Pool) {
    pool.grow();
}

#[jvm::export]
pub trait Node: Send + Sync {
    fn counts(self: Arc<Self>) -> i32;

    fn twice(self: Arc<Self>) -> i32 {
        self.counts() * 2
    }
}

struct Leaf;

impl Node for Leaf {
    fn counts(self: Arc<Self>) -> i32 {
        Arc::strong_count(&self) as i32
    }
}

#[jvm::export]
pub fn shared_leaf() -> Arc<dyn Node> {
    Arc::new(Leaf)
}

#[jvm::export]
pub fn boxed_leaf() -> Box<dyn Node> {
    Box::new(Leaf)
}

#[jvm::export]
pub fn twice_of(node: Arc<dyn Node>) -> i32 {
    node.twice()
}

#[jvm::export]
#[derive(Default)]
pub struct Query(Vec<String>, Mutex<()>);

#[jvm::export]
impl Query {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn and(&mut self, part: &str) -> &mut Self {
        self.0.push(part.into());
        self
    }

    pub fn limit(&mut self, count: &str) -> Result<&mut Query, std::num::ParseIntError> {
        Ok(self.and(&format!("limit={}", count.parse::<u8>()?)))
    }

    pub fn or<'a>(&'a mut self, other: &'a mut Self) -> &'a mut Self {
        if self.0.is_empty() { other } else { self }
    }

    pub fn text(&self) -> String {
        let _guard = self.1.lock();
        self.0.join("&")
    }
}

#[jvm::export]
pub struct Margin {
    pub left: i32,
}

#[jvm::export]
impl Margin {
    pub fn widen(&mut self) -> &mut Self {
        self.left += 1;
        self
    }
}
