//! Packed and over-aligned data, in statics, locals, the heap and thread-locals.

use std::cell::Cell;
use std::hint::black_box;
use std::thread;

use programs::{report, show};

#[derive(Clone, Copy, Debug)]
#[repr(C, packed)]
struct Packed {
    tag: u8,
    word: u64,
    text: &'static str,
    short: i16,
    double: f64,
    wide: u128,
    function: fn(u32) -> u32,
}

static PACKED: [Packed; 2] = [
    Packed {
        tag: 1,
        word: u64::MAX - 1,
        text: "first",
        short: -2,
        double: 0.5,
        wide: 1 << 100,
        function: u32::count_ones,
    },
    Packed {
        tag: 2,
        word: 77,
        text: "second",
        short: 300,
        double: -1e9,
        wide: 3,
        function: u32::swap_bytes,
    },
];

fn print_packed(Packed { tag, word, text, short, double, wide, function }: Packed) {
    println!("{tag} {word} {text} {short} {double} {wide} {}", function(0xf0));
}

fn misalignment<T: ?Sized>(value: &T) -> usize {
    black_box(std::ptr::from_ref(value).addr()) % align_of_val(value)
}

macro_rules! aligned_to {
    ($($alignment:literal)+) => {$({
        #[derive(Clone, Copy)]
        #[repr(align($alignment))]
        struct Aligned(u32);

        static CONSTANT: Aligned = Aligned($alignment);
        thread_local!(static LOCAL: Cell<Aligned> = const { Cell::new(Aligned(5)) });

        #[inline(never)]
        fn nested(depth: u32, argument: Aligned) -> usize {
            let (before, local) = (black_box([depth as u8; 3]), Aligned(argument.0 + 1));
            let below = if depth == 0 { local.0 as usize } else { nested(depth - 1, local) };
            below + misalignment(&argument) + misalignment(&local) + usize::from(black_box(&before)[2])
        }

        let mut grown = Vec::new();
        let moved: usize = (0..20).map(|index| { grown.push(Aligned(index)); misalignment(&grown[0]) }).sum();
        let erased: std::rc::Rc<dyn Send> = std::rc::Rc::new(Aligned(1));
        let thread_local = || LOCAL.with(|local| (misalignment(local), local.replace(Aligned(6)).0));
        println!("aligned to {}", $alignment);
        show!(misalignment(&CONSTANT), CONSTANT.0, nested(3, Aligned(1)), moved, grown[19].0);
        show!(misalignment(&*black_box(erased)), thread_local(), thread::spawn(thread_local).join().unwrap());
    })+};
}

fn main() {
    let mut copies = black_box(&PACKED).to_vec();
    for copy in &mut copies {
        print_packed(*copy);
        copy.word = copy.word.wrapping_add(9);
        copy.wide *= 3;
        copy.double /= 4.0;
    }
    black_box(copies).into_iter().for_each(print_packed);

    report("unaligned accesses", &mut |digest| {
        let mut bytes: [u8; 48] = std::array::from_fn(|index| index as u8 * 5);
        for offset in 0..17 {
            // SAFETY: 17 bytes from each offset are inside the array.
            unsafe {
                let at = black_box(bytes.as_mut_ptr().add(offset));
                digest.add((
                    at.cast::<i16>().read_unaligned(),
                    at.cast::<u32>().read_unaligned(),
                    at.cast::<u128>().read_unaligned(),
                ));
                at.add(1).cast::<f64>().write_unaligned(offset as f64 / 3.0);
                at.add(11).cast::<i32>().write_unaligned(-(offset as i32));
            }
            digest.add(bytes);
        }
    });
    aligned_to!(16 32 64 1024 4096 65536);
}
