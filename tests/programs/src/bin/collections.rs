//! The standard collections under random operations, and sorting.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use programs::{Digest, Rng, report, show};

const STEPS: usize = 10_000;

/// Applies `step` to a random choice among four and a random key, many times.
fn exercise<C: Default>(name: &str, step: fn(&mut C, &mut Digest, usize, u16)) -> C {
    let (mut collection, mut rng) = (C::default(), Rng::new(11));
    report(name, &mut |digest| {
        (0..STEPS).for_each(|_| step(&mut collection, digest, rng.below(4), rng.below(2000) as u16))
    });
    collection
}

fn summarise(name: &str, value: impl Hash + Debug) {
    report(name, &mut |digest| digest.add(&value));
}

fn sorts<T: Clone + Ord + Hash + Debug>(name: &str, make: fn(u64) -> T) {
    let mut rng = Rng::new(12);
    report(name, &mut |digest| {
        for (length, distinct) in
            [(0, 1), (2, 9), (13, 99), (20, 5), (33, u64::MAX), (500, 4), (3000, u64::MAX)]
        {
            let items: Vec<T> = (0..length).map(|_| make(rng.word() % distinct)).collect();
            let (mut unstable, mut stable) =
                (items.clone(), items.into_iter().zip(0u32..).collect::<Vec<_>>());
            if length > 0 {
                digest.add(unstable.select_nth_unstable(length / 3).1);
            }
            unstable.sort_unstable();
            stable.sort_by(|a, b| b.0.cmp(&a.0));
            unstable.dedup();
            digest.add((unstable.binary_search(&make(3)), &unstable, &stable));
        }
    });
}

fn main() {
    let hashed =
        exercise("HashMap", |map: &mut HashMap<String, u64>, digest, choice, key| match choice {
            0 => digest.add(map.remove(&key.to_string())),
            1 => digest.add(map.get(&key.to_string())),
            _ => *map.entry(key.to_string()).or_default() += u64::from(key),
        });
    summarise("HashMap contents", hashed.into_iter().collect::<BTreeMap<_, _>>());
    let mut ordered =
        exercise("BTreeMap", |map: &mut BTreeMap<u16, u128>, digest, choice, key| match choice {
            0 => digest.add(map.remove(&key)),
            1 => digest.add(map.range(..key).next_back()),
            _ => digest.add(map.insert(key, u128::from(key) << 60)),
        });
    summarise("BTreeMap halves", (ordered.split_off(&700), &ordered));
    let mut deque =
        exercise("VecDeque", |deque: &mut VecDeque<u16>, digest, choice, key| match choice {
            0 => digest.add(deque.remove(usize::from(key))),
            1 => deque.rotate_left(usize::from(key).min(deque.len())),
            2 => deque.push_front(key),
            _ => deque.push_back(key),
        });
    summarise("VecDeque contents", deque.make_contiguous());
    let heap =
        exercise("BinaryHeap", |heap: &mut BinaryHeap<Reverse<u16>>, digest, choice, key| {
            match choice {
                0 => digest.add(heap.pop()),
                _ => heap.push(Reverse(key)),
            }
        });
    summarise("BinaryHeap contents", heap.into_sorted_vec());
    let list =
        exercise(
            "LinkedList",
            |list: &mut LinkedList<Box<u16>>, digest, choice, key| match choice {
                0 => digest.add(list.pop_front()),
                _ => list.push_back(Box::new(key)),
            },
        );
    summarise("LinkedList contents", list);
    let vector = exercise("Vec", |items: &mut Vec<u16>, digest, choice, key| match choice {
        0 => digest.add(items.drain(..items.len().min(3)).collect::<Vec<_>>()),
        1 => items.insert(usize::from(key).min(items.len()), key),
        2 if key < 20 => items.retain(|item| item % 3 != 0),
        _ => items.extend([key, !key]),
    });
    let (low, high): (HashSet<u16>, HashSet<u16>) = vector.iter().partition(|&&item| item < 1000);
    summarise("sets", low.union(&high).collect::<BTreeSet<_>>());
    summarise(
        "iterators",
        vector
            .chunks(7)
            .zip(vector.windows(2).rev())
            .step_by(3)
            .flat_map(|(a, b)| a.iter().chain(b))
            .scan(0, |seen, item| {
                *seen ^= item;
                Some(*seen)
            })
            .collect::<Vec<_>>(),
    );

    sorts("sort i8", |word| word as i8);
    sorts("sort u64", |word| word);
    sorts("sort i128", |word| i128::from(word as i64) << 40);
    sorts("sort String", |word| format!("{word:x}"));
    sorts("sort large items", |word| [word as u32; 30]);

    let mut hasher = DefaultHasher::new();
    vector.hash(&mut hasher);
    let shared = Rc::new(RefCell::new(vec![1]));
    let weak = Rc::downgrade(&shared);
    weak.upgrade().unwrap().borrow_mut().push(2);
    show!(hasher.finish(), Rc::try_unwrap(shared), weak.upgrade());
}
