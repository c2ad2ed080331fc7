//! A small solution to day 17 with mistakes planted in it, for the checks to name.
//!
//! Each argument is a mistake, a style of output or the input's file.

#[expect(dead_code, reason = "the logs in the tests show where a rock lies")]
mod tower;

use std::collections::HashMap;
use std::{env, fs, io, process};

fn main() {
    let (files, options): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|name| name.contains('.'));
    let text = files.first().map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string);
    let has = |option: &str| options.iter().any(|own| own == option);
    let number = |name| options.iter().find_map(|own| own.strip_prefix(name)?.parse::<i64>().ok());
    let more = number("rocks=").unwrap_or(i64::from(has("more")) - i64::from(has("fewer")));
    let added = number("add=").unwrap_or(0);
    let log =
        tower::build(&text.unwrap(), &options.join(" "), if has("only-1") { 2030 } else { 4500 });
    let one = log[(2022 + more) as usize].height + added;

    let mut seen = HashMap::new();
    let mut rocks = if has("first-repeat") { 1 } else { 300 }..log.len();
    let cycle = rocks.find_map(|end| Some((seen.insert((end % 5, log[end].jet), end)?, end)));
    let (mut start, end) = cycle.unwrap_or((0, 5));
    let (mut period, mut gain) = ((end - start) as i64, log[end].height - log[start].height);
    if has("typed") {
        (period, gain) = (35, 53);
    }
    if has("from-later") {
        start = end;
    }
    let rocks = 10_i64.pow(number("zeros=").unwrap_or(12) as u32) + more - start as i64;
    let rest = if has("remainder") { 0 } else { (rocks % period) as usize };
    let skipped = rocks / period * (gain + i64::from(has("gain")));
    let two = log[start + rest].height + skipped + added;

    if has("chatty") {
        (1..=2022).for_each(|rock| println!("rock {rock}: height {}", log[rock].height));
    }
    match options.iter().find_map(|own| own.strip_prefix("only-").or(own.strip_prefix("as-"))) {
        Some("1") => println!("The tower is {one} high"),
        Some("2") => println!("{two}"),
        Some("cycle") => println!("a cycle of {gain} rows in {period} rocks\n{two}"),
        Some("lines") => println!("{one}\n{two}"),
        Some("timed") => println!("2022/17\n({one}, {two}.0) in {} us", 3000 + process::id()),
        Some("tested") => println!("test: 3068 1514285714288\np1={one} p2={two}"),
        Some("unwritten") => {
            println!("{one}");
            todo!()
        }
        _ => println!("Part 1: {one}\nPart 2: {two}"),
    }
}
