/// Takes an answer from the runtime, which gives its length, and copies it only if it fits.
fn receive(ask: impl Fn(*mut u8, usize) -> isize) -> Option<std::vec::Vec<u8>> {
    let mut bytes = std::vec![0; 4096];
    loop {
        let length = ask(bytes.as_mut_ptr(), bytes.len());
        if length < 0 {
            return None;
        }
        let fits = length as usize <= bytes.len();
        bytes.resize(length as usize, 0);
        if fits {
            return Some(bytes);
        }
    }
}
