//! The SVG pictures.

use std::fs;

use roxmltree::Document;

use crate::harness::{JETS, NOTES, assert_says, output};

#[test]
fn the_pictures_in_the_readme_are_current() {
    for (file, arguments) in [
        ("day17.svg", "day17 --svg --part 2 --rows 26 inputs/day17-example.txt"),
        ("day22.svg", "day22 --svg --part 2 inputs/day22-example.txt"),
    ] {
        let file = format!("tests/pictures/{file}");
        let is_current = fs::read_to_string(&file).unwrap() == output(arguments, "");
        assert!(is_current, "look at the new picture, then run: solve {arguments} > {file}");
    }
}

#[test]
fn full_size_pictures_are_small_self_contained_and_show_the_answer() {
    for (day, part) in [(17, 1), (17, 2), (22, 1), (22, 2)] {
        let arguments = format!("day{day} --part {part} inputs/day{day}-full-size.txt");
        let picture = output(&format!("{arguments} --svg"), "");
        assert!(picture.len() < 500_000 && !picture.contains("href"), "{arguments}");
        assert!(!picture.contains(" id="), "pictures in one page would share it");
        let document = Document::parse(&picture).unwrap();
        let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
        let title = title.text().unwrap();
        let opening = if day == 17 { "Height ".into() } else { format!("Part {part}: ") };
        assert!(title.starts_with(&opening), "{title}");
        assert!(title.ends_with(output(&arguments, "").trim()), "{title}");
    }
}

#[test]
fn a_whole_tower_stands_on_a_floor_and_a_cut_one_does_not() {
    for (rows, is_whole) in [(17, true), (16, false)] {
        let picture = output(&format!("day17 --svg --rocks 10 --rows {rows}"), JETS);
        let document = Document::parse(&picture).unwrap();
        let walls = document.descendants().find(|node| node.attribute("stroke-width") == Some("3"));
        // The floor is the only level part of the chamber's outline.
        assert_eq!(walls.unwrap().attribute("d").unwrap().contains('H'), is_whole);
        assert_eq!(picture.contains("1 row below"), !is_whole);
    }
}

#[test]
fn the_tallest_picture_is_small_too() {
    assert!(
        output("day17 --svg --part 2 --rows 1e4 inputs/day17-full-size.txt", "").len() < 500_000
    );
}

#[test]
fn the_trail_breaks_at_a_wrap_and_shows_one_of_endless_laps() {
    // A tile is two units wide: one lap from the first tile's centre, then one more tile.
    let picture = output("day22 --svg", "....\n\n4000000000001");
    let document = Document::parse(&picture).unwrap();
    let mut paths = document.descendants().filter_map(|node| node.attribute("d"));
    assert_eq!(paths.find(|path| path.starts_with("M1 1")), Some("M1 1 8 1M0 1 3 1"));
}

#[test]
fn rows_and_columns_are_numbered_level_with_their_tiles() {
    // This walk starts at row 1, column 9, and ends on the same tile.
    let picture = output("day22 --svg --stop-after 0", NOTES);
    let document = Document::parse(&picture).unwrap();
    let find = |name: &str, value: &str| {
        document.descendants().position(|node| node.attribute(name) == Some(value)).unwrap()
    };
    let ring = document.descendants().nth(find("stroke", "#12a150")).unwrap();
    let level = |axis: &str| {
        let centre = ring.attribute(&*format!("c{axis}"));
        let label = document.descendants().find(|node| node.attribute(axis) == centre);
        label.unwrap().text().unwrap()
    };
    assert_eq!((level("y"), level("x")), ("1", "9"));
    assert!(find("fill", "#e5243b") < find("stroke", "#12a150"), "the end covers the start");

    let picture = output("day22 --svg inputs/day22-full-size.txt", "");
    assert_eq!([">1<", ">150<", ">200<"].map(|number| picture.matches(number).count()), [2, 2, 1]);
}

#[test]
fn a_walk_that_is_cut_short_is_not_said_to_end() {
    for view in ["--svg", "--explain"] {
        let early = output(&format!("day22 {view} --stop-after 12"), NOTES);
        assert_says(&early, "after 12 of 13 instructions");
        assert!(!early.contains("walk ends") && !early.contains("password"), "{early}");
        assert_says(&output(&format!("day22 {view} --stop-after 13"), NOTES), "The walk ends");
    }
}
