//! What cannot be exported is one error, at its token, with a way out.
//!
//! `TRYBUILD=overwrite` rewrites the expected errors. Read them as a user would.

#[test]
fn unsupported_shapes_are_refused() {
    trybuild::TestCases::new().compile_fail("tests/compile_errors/*.rs");
}

#[test]
fn common_mistakes_in_calls_are_told_in_the_users_terms() {
    trybuild::TestCases::new().compile_fail("tests/call_errors/*.rs");
}
