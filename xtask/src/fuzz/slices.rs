//! Random loops over a slice `a` that they may change, a slice `b`, and a number `n`.

use super::program::Generator;

const ELEMENTS: [&str; 10] = ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "f32", "f64"];

impl Generator {
    /// Statements that run such loops, and that pass handles around.
    pub fn java_values(&mut self) -> String {
        let loops = self.several(2..5, |this| {
            let (a, b) = (this.pick(&ELEMENTS), this.pick(&ELEMENTS));
            let body = this.several(1..3, |this| this.slice_loop(a)).concat();
            format!(
                "on_slices(|a: &mut [{a}], b: &[{b}], n: usize| {{\nlet mut sum = 0u64;\n{body}sum\n}});\n"
            )
        });
        format!("{}juggle::<{}>(black_box(20));\n", loops.concat(), self.random.u64(..))
    }

    fn slice_loop(&mut self, ty: &str) -> String {
        let (skip, size) = (self.random.usize(..3), self.random.usize(1..5));
        let head = match self.random.u8(..14) {
            0 => "for (x, y) in a.iter_mut().zip(b)".to_owned(),
            1 => format!("for (x, y) in a.iter_mut().rev().zip(b.iter().skip({skip}))"),
            2 => format!("for (x, y) in a.iter_mut().step_by({size}).zip(b.iter().rev())"),
            3 => format!("for (x, [.., y]) in a.iter_mut().zip(b.as_chunks::<{size}>().0)"),
            4 => format!(
                "for (x, y) in a[{skip}..].iter_mut().zip(b.windows({size}).map(|it| &it[{}]))",
                size - 1
            ),
            5 => "for (x, y) in a.iter_mut().filter(|x| **x as i64 % 3 != 0).zip(b)".to_owned(),
            6 => return self.odd_access(),
            _ => return self.indexed_loop(ty),
        };
        format!("{head} {{ {} }}\n", self.step(ty, "*x", "*y"))
    }

    fn indexed_loop(&mut self, ty: &str) -> String {
        let (start, stride) = (self.pick(&["0", "0", "1", "3", "n"]), self.random.usize(2..4));
        let end = self.pick(&["a.len()", "b.len()", "n", "a.len().min(b.len())", "a.len() / 2"]);
        let indices =
            ["i", "i", "i", "i", "i + 1", "i - 1", "2 * i", "n - i", "i / 2", "0", "i % 5"];
        let [x, y] = ["a", "b"].map(|slice| format!("{slice}[{}]", self.pick(&indices)));
        let step = self.step(ty, &x, &y);
        match self.random.u8(..7) {
            0 => format!("for i in ({start}..{end}).rev() {{ {step} }}\n"),
            1 => format!("for i in ({start}..{end}).step_by({stride}) {{ {step} }}\n"),
            2 => format!("for i in {start}..={end} {{ {step} }}\n"),
            3 => format!("let mut i = {start}; while i < {end} {{ {step} i += {stride}; }}\n"),
            4 => format!(
                "for i in {start} as i32..({end}) as i32 {{ let i = i as usize; {step} }}\n"
            ),
            _ => format!("for i in {start}..{end} {{ {step} }}\n"),
        }
    }

    fn step(&mut self, ty: &str, x: &str, y: &str) -> String {
        let statements = self.several(1..3, |this| match this.random.u8(..9) {
            0 | 1 => format!("{x} = {y} as {ty};"),
            2 if ty.starts_with('f') => format!("{x} = {x} * 0.5 + {y} as {ty};"),
            2 => format!("{x} = ({x}).wrapping_mul(3).wrapping_add({y} as {ty});"),
            3 | 4 => format!("sum = sum.rotate_left(7) ^ {y} as u64;"),
            5 => format!("sum = sum.wrapping_add({x} as i64 as u64);"),
            6 => format!("if {y} as i64 % {} == 0 {{ break; }}", this.random.u8(3..20)),
            7 => format!("if {y} as i64 > 9 {{ {x} = sum as {ty}; sum = sum.wrapping_add(1); }}"),
            _ => format!("{x} = ({x}).max({y} as {ty});"),
        });
        statements.join(" ")
    }

    /// What is not a whole element, or is no load or store at all.
    fn odd_access(&mut self) -> String {
        let code = self.pick(&[
            "if b.len() > 2 { sum ^= unsafe { b.as_ptr().byte_add(n % 2).read_unaligned() } as u64; }",
            "if b.len() > 1 { sum ^= unsafe { b.as_ptr().byte_add(1).read_unaligned() } as u64; }",
            "if b.len() > 8 { sum ^= unsafe { b.as_ptr().cast::<u32>().read_unaligned() } as u64; }",
            "a.reverse();",
            "a.swap(0, n / 2);",
            "a.rotate_left(n.min(a.len()));",
            "sum ^= b.iter().position(|it| *it as i64 > 99).unwrap_or(77) as u64;",
        ]);
        format!("{code}\n")
    }
}
