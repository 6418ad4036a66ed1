//! The text form, and the verifier.

use ironjar_ir::text::{Printer, parse_program};
use ironjar_ir::verify;

fn reprinted(text: &str) -> String {
    let program = parse_program(text).unwrap();
    program.functions.iter().for_each(|(_, function)| verify::function(function).unwrap());
    Printer { symbols: &program.symbols, explains: false }.program(&program)
}

#[test]
fn every_form_is_printed_as_it_is_read() {
    let text = include_str!("every_form.ir").replace("\r\n", "\n");
    assert_eq!(reprinted(&text), text);
}

#[test]
fn an_error_names_its_line() {
    let error = parse_program("function @f -> () {\nb0:\n    leap()\n}").err().unwrap();
    assert_eq!(format!("{error:#}"), "at line 3: `leap` is no instruction");
}

#[test]
fn the_verifier_finds_each_kind_of_fault() {
    for (body, reason) in [
        ("return(v1)", "v1 is never defined"),
        ("v0: int = add(1, 2) return(v0)", "v0 is defined twice"),
        ("v1: int = add(v2, 1) v2: int = add(1, 1) return(v1)", "v2 is used where"),
        (
            "branch.eq(v0, 0) -> b1, b2 b1: v1: int = add(1, 1) jump -> b2 b2: return(v1)",
            "v1 is used where",
        ),
        (
            "v1: int = call @g() catch(v2: long) -> b1(v1), b1(v1) b1(v3: int): return(v3)",
            "v1 is used where",
        ),
        ("call @g() catch(v1: long) -> b1(v1), b1(v1) b1(v2: long): return(0)", "v1 is used where"),
        ("catch(v1: long) -> b1, b1 b1: return(0)", "no call precedes"),
        ("v1: int = add(v0, 1L) return(v1)", "and not"),
        ("v1: float = xor(float(1.0), float(2.0)) return(0)", "wrong operands"),
        ("store.long(frame, v0) return(0)", "and not"),
        ("return(1L)", "cannot take [Long]"),
        ("jump -> b1(v0) b1: return(0)", "b1 cannot take [Int]"),
        ("jump -> b0(v0)", "no edge can lead to b0"),
        ("jump -> b7", "no edge can lead to b7"),
        ("branch.eq(v0, 0) -> b1 b1: return(0)", "cannot have 1 edges"),
        ("switch(v0) cases(2: 0, 1: 0) -> b1 b1: return(0)", "do not rise"),
        ("v1: int = call @f(1L) return(v1)", "and not"),
    ] {
        let program =
            parse_program(&format!("function @f -> (int) {{ b0(v0: int): {body} }}")).unwrap();
        let function = &program.functions[0].1;
        let verdict = verify::function(function)
            .and_then(|()| verify::Signatures::of(&program).check_calls(function));
        let message = format!("{:#}", verdict.expect_err(body));
        assert!(message.contains(reason), "{body} gave: {message}");
    }
}

#[test]
fn the_example_in_the_docs_is_right() {
    let page = include_str!("../../../docs/internals/ir.md").replace("\r\n", "\n");
    let example = page.split("```").nth(1).unwrap().strip_prefix("ir\n").unwrap();
    assert_eq!(reprinted(example), example);
}
