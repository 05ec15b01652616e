#[test]
fn the_terminal_examples_in_the_docs_are_real() {
    trycmd::TestCases::new().case("../../README.md").case("../../docs/**/*.md");
}
