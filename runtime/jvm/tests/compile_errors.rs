//! What cannot be exported is one error, at its token, with a way out.
//!
//! `TRYBUILD=overwrite` rewrites the expected errors. Read them as a user would.

#[test]
fn unsupported_shapes_are_refused() {
    trybuild::TestCases::new().compile_fail("tests/compile_errors/*.rs");
}
