pub struct Stack<T> {
    items: Vec<T>,
}

#[jvm::export]
impl<T: Clone> Stack<T> {
    pub fn new() -> Self {
        Self { items: Vec::new() }
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }
}

#[jvm::export]
pub type IntStack = Stack<i32>;

#[jvm::export]
pub type TextStack = Stack<String>;

#[jvm::export]
impl IntStack {
    pub fn sum(&self) -> i32 {
        self.items.iter().sum()
    }
}

#[jvm::export]
pub struct Labelled<T> {
    pub label: String,
    pub content: T,
}

#[jvm::export]
pub type LabelledDouble = Labelled<f64>;

#[jvm::export]
pub type LabelledTree = Labelled<IntTree>;

#[jvm::export]
pub enum Tree<T> {
    Leaf(T),
    Fork(Box<Tree<T>>, Box<Tree<T>>),
}

#[jvm::export]
pub type IntTree = Tree<i32>;

fn sum(tree: &IntTree) -> i32 {
    match tree {
        Tree::Leaf(value) => *value,
        Tree::Fork(left, right) => sum(left) + sum(right),
    }
}

#[jvm::export]
pub fn summarise(tree: &mut LabelledTree) -> LabelledDouble {
    let total = sum(&tree.content);
    tree.content = Tree::Leaf(total);
    Labelled { label: tree.label.clone(), content: total.into() }
}
