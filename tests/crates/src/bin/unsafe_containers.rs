//! smallvec, bytes and hashbrown, which rest on unions, tagged pointers and hand-made vtables.

use std::collections::BTreeMap;

use bytes::{Buf, BufMut, Bytes, BytesMut};
use hashbrown::HashMap;
use programs::{Digest, Rng, report, show};
use smallvec::SmallVec;

fn small_vectors(digest: &mut Digest, rng: &mut Rng) {
    let mut items = SmallVec::<[String; 4]>::new();
    for _ in 0..5000 {
        match rng.below(5) {
            0 => items.insert(rng.below(items.len() + 1), rng.text(1)),
            1 => items.extend([rng.text(2), rng.text(0)]),
            2 => {
                digest.add(items.drain(rng.below(items.len() + 1)..).collect::<SmallVec<[_; 2]>>())
            }
            3 => items.shrink_to_fit(),
            _ => items = SmallVec::from_vec(items.into_vec()),
        }
        digest.add((&items, items.spilled()));
    }
}

fn byte_buffers(digest: &mut Digest, rng: &mut Rng) {
    let mut buffer = BytesMut::new();
    let mut frames = [
        Bytes::from_static(b"static bytes"),
        Bytes::from(rng.bytes(99)),
        Bytes::from_owner([5; 20]),
    ];
    for _ in 0..3000 {
        buffer.put_u128_le(rng.wide());
        buffer.put_int(rng.word() as i64, 3);
        buffer.put_f32(1.5);
        let mut frame = buffer.split_to(rng.below(buffer.len())).freeze();
        digest.add((frame.try_get_i16().ok(), frame.try_get_int_le(5).ok()));
        let slot = rng.below(frames.len());
        digest.add(frames[slot].slice(frames[slot].len() / 2..));
        digest.add(std::mem::replace(&mut frames[slot], frame).try_into_mut().map(Vec::from));
    }
    digest.add(std::thread::spawn(move || frames.concat()).join().unwrap());
}

fn hash_tables(digest: &mut Digest, rng: &mut Rng) {
    let mut map = HashMap::<u32, Box<u64>>::new();
    for step in 0..30_000 {
        let key = rng.below(3000) as u32;
        match rng.below(3) {
            0 => digest.add(map.remove(&key)),
            _ => **map.entry(key).or_default() += step,
        }
        if step % 5000 == 0 {
            digest.add(map.extract_if(|key, _| key % 4 != 0).count());
            map.shrink_to_fit();
        }
    }
    show!(map.len(), map.clone() == map);
    digest.add(map.into_iter().collect::<BTreeMap<_, _>>());
}

fn main() {
    let mut rng = Rng::new(26);
    report("smallvec", &mut |digest| small_vectors(digest, &mut rng));
    report("bytes", &mut |digest| byte_buffers(digest, &mut rng));
    report("hashbrown", &mut |digest| hash_tables(digest, &mut rng));
}
