//! Helpers for fuzz tests. The tests of the simulation crate use them too.

/// Returns the number of rounds that a fuzz test runs. Set `FUZZ_ROUNDS` for a longer run.
pub fn fuzz_rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(10_000, |rounds| rounds.parse().unwrap())
}

/// Returns `text` with a few characters removed, doubled, extended or replaced by text that is hard to parse.
pub fn mutated(text: &str, random: &mut fastrand::Rng) -> String {
    const AWKWARD: [&str; 24] = [
        "0",
        "9",
        "-",
        ".",
        ",",
        " ",
        "\n",
        "e308",
        "e-320",
        "e99999999999",
        "nan",
        "-inf",
        "/0",
        "i",
        "[",
        ")",
        "\"",
        "=",
        "#",
        "\u{2212}",
        "\u{1b}[2J",
        "\0",
        "\u{1f600}",
        "000000000",
    ];
    let mut pieces: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..pieces.len());
        pieces[at] = match random.u8(..4) {
            0 => String::new(),
            1 => pieces[at].repeat(2),
            2 => pieces[at].clone() + AWKWARD[random.usize(..AWKWARD.len())],
            _ => AWKWARD[random.usize(..AWKWARD.len())].into(),
        };
    }
    pieces.concat()
}
