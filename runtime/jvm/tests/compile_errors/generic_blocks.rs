pub struct Stack<T>(Vec<T>);

#[jvm::export]
impl<T> Stack<T> {
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[jvm::export]
impl<T> Stack<T> {
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

fn main() {}
