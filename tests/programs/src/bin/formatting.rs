//! Formatting and parsing.

use std::fmt::{self, Write};
use std::hint::black_box;
use std::net::SocketAddr;
use std::time::Duration;

use programs::{Rng, each, show};

struct Ratio(i32, u8);

impl fmt::Display for Ratio {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}/{}", self.0, self.1))
    }
}

/// Fails once it is full.
struct Limited(usize);

impl Write for Limited {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}

macro_rules! integers {
    ($($type:ident)+) => {$(
        for value in black_box([$type::MIN, 0, 9, $type::MAX / 3, $type::MAX]) {
            println!("{value} {value:+08} {value:#x} {value:o} {value:#b} {value:e} {value:*^12X}");
            println!("{:?} {:?}", value.to_string().parse::<$type>(), format!("{value}0").parse::<$type>());
        }
    )+};
}

fn main() {
    integers!(i8 u8 i16 u16 i32 u32 i64 u64 i128 u128);
    for value in black_box([
        0.0,
        -0.0,
        0.1 + 0.2,
        2.5,
        1e15,
        1e16,
        1e-7,
        5e-324,
        f64::MAX,
        f64::NAN,
        f64::NEG_INFINITY,
    ]) {
        println!(
            "{value} {value:?} {value:e} {value:.0} {value:+12.3} {value:.40e} {:?}",
            value as f32
        );
    }
    for text in black_box([
        "1e400",
        "-1e-400",
        "2.2250738585072011e-308",
        "9007199254740993",
        ".5",
        "inf",
        "",
        "1e",
        "+7",
    ]) {
        println!(
            "{:?} {:?} {:?} {:?}",
            text.parse::<f64>(),
            text.parse::<f32>(),
            text.parse::<i64>(),
            u64::from_str_radix(text, 36)
        );
    }
    let mut rng = Rng::new(3);
    let words: Vec<u64> = (0..1000).map(|_| rng.word()).collect();
    each("float round trips", &words, |digest, bits| {
        let texts = [
            format!("{:e}", f64::from_bits(bits)),
            format!("{:.25e}", f64::from_bits(bits)),
            f32::from_bits(bits as u32).to_string(),
        ];
        for text in texts {
            digest.add((
                text.parse::<f64>().map(f64::to_bits).ok(),
                text.parse::<f32>().map(f32::to_bits).ok(),
                text,
            ));
        }
    });
    let (width, precision) = black_box((9, 3));
    println!(
        "[{:>width$}] [{:é<width$.precision$}] [{:?}]",
        Ratio(-3, 4),
        "日本語です",
        "tab\t\u{0}\u{301}🦀\""
    );
    println!(
        "{:#?}",
        black_box((
            Some([1u8, 2]),
            Err::<(), _>("no"),
            'x',
            1..=3,
            Duration::from_micros(1_500_250)
        ))
    );
    show!(
        write!(Limited(5), "{}{}", black_box(123), Ratio(1, 2)),
        black_box("[::ffff:1.2.3.4]:80").parse::<SocketAddr>()
    );
}
