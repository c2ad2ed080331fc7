//! Inputs meant to cause a panic, a hang or a huge allocation.

use fastrand::Rng;
use solve::day22::{Map, Notes};

use crate::harness::{JETS, NOTES, output, run};

/// Whether the bytes were solved. If not, the error must be fit to print.
fn is_solved(bytes: &[u8]) -> bool {
    let Ok(text) = String::from_utf8(bytes.into()) else { return false };
    if let Ok(notes) = Notes::parse(&text) {
        for map in [Ok(Map::flat(&notes)), Map::cube(&notes)].iter().flatten() {
            assert_eq!(map.steps().last().unwrap().to, map.end());
        }
    }
    let errors = [
        solve::day17::answers(&text).err().map(|error| error.to_string()),
        solve::day22::answers(&text).err().map(|error| error.to_string()),
    ];
    for line in errors.iter().flatten().flat_map(|error| error.split('\n')) {
        assert!(line.len() < 160 && !line.contains(char::is_control), "{text:?}: {line:?}");
    }
    errors.contains(&None)
}

#[test]
fn arbitrary_and_damaged_bytes_never_panic() {
    let pieces: Vec<_> =
        "<|>|.|#| |\n|\n\n|\r|\t|\0|L|r|0|7|99999999999|é|\u{feff}|🦀".split('|').collect();
    let (mut rng, mut solved) = (Rng::with_seed(1), 0);
    for _ in 0..40_000 {
        let mut bytes = Vec::from(rng.choice(["", "", JETS, NOTES, " .\n....\n .\n\n1"]).unwrap());
        for _ in 0..rng.usize(1..if bytes.is_empty() { 12 } else { 4 }) {
            let at = rng.usize(..=bytes.len());
            let cut = at..bytes.len().min(at + rng.choice([0, 0, 1, 1, 30]).unwrap());
            let random = [rng.u8(..)];
            let piece = pieces
                .get(rng.usize(..=pieces.len()))
                .map_or(&random[..], |piece| piece.as_bytes());
            bytes.splice(cut, piece.iter().copied());
        }
        if is_solved(&bytes) {
            solved += 1;
            // The views cost a process each, so they get a sample.
            for view in ["--draw", "--explain", "--svg"].iter().filter(|_| solved % 20 == 0) {
                assert!(run(&format!("day22 {view}"), &bytes).code <= 1, "{bytes:?}");
            }
        }
    }
    assert!((1000..20_000).contains(&solved), "{solved} inputs were valid");
}

#[test]
fn a_long_row_above_many_short_ones_does_not_cost_width_times_height() {
    const SIDE: usize = 1_000_000;
    let notes = format!("{}\n{}\nR{}L5", ".".repeat(SIDE), ".\n".repeat(SIDE), u64::MAX);
    let row = u64::MAX % (SIDE as u64 + 1) + 1;
    assert_eq!(output("day22 --part 1", &notes), format!("{}\n", 1000 * row + 4));
    assert_eq!(output("day22 --draw", &notes).len(), 3 * SIDE + 1);
}

#[test]
fn many_long_moves_do_not_cost_moves_times_length() {
    const SIDE: usize = 1_000_000;
    let notes = format!("{}\n\n{}", ".".repeat(SIDE), "999998RR999997RR".repeat(100_000));
    assert_eq!(output("day22 --part 1", &notes), "401004\n");
    assert_eq!(output("day22 --draw", &notes).len(), SIDE + 1);
}

/// Runs `solve` with this much address space, and drops all but the end of its output.
#[cfg(target_os = "linux")]
fn capped(mebibytes: u32, arguments: &str, input: String) -> String {
    let script = format!(
        "ulimit -v {}; (\"$0\" {arguments} 2>&1; echo \"exit $?\") | tail -c 400",
        1024 * mebibytes
    );
    let mut shell = assert_cmd::Command::new("sh");
    let run =
        shell.args(["-c", &script, crate::harness::SOLVE]).write_stdin(input).output().unwrap();
    String::from_utf8_lossy(&run.stdout).into()
}

#[test]
#[cfg(target_os = "linux")]
fn a_log_that_cannot_grow_is_the_budgets_error_after_part_1() {
    let said = capped(120, "day17", ">".repeat(20_000_000) + "<");
    assert!(said.starts_with("Part 1: 5256\nerror: ") && said.ends_with("exit 1\n"), "{said}");
    assert!(said.contains("no cycle was proved within the budget"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_picture_is_streamed() {
    let said =
        capped(100, "day22 --svg --part 2", format!(" .\n....\n .\n\n{}", "3R".repeat(3_000_000)));
    assert!(said.ends_with("</svg>\nexit 0\n"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_board_that_outgrows_the_memory_gets_an_error() {
    // One row, one column, and lone tiles in two ways.
    for piece in [".", ".\n", ". ", ". . . \n . . .\n"] {
        let mut said = (18..24).map(|power| {
            let board = piece.repeat((1 << power) / piece.len());
            capped(64, "day22 --part 1", board + "\n\n0")
        });
        assert_eq!(said.next().unwrap(), "1004\nexit 0\n", "{piece:?}");
        let errors = Vec::from_iter(said.filter(|said| said != "1004\nexit 0\n"));
        let is_clear =
            |said: &String| said.contains("not enough memory") && said.ends_with("exit 1\n");
        assert!(!errors.is_empty() && errors.iter().all(is_clear), "{piece:?}: {errors:?}");
    }
}
