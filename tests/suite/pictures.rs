//! The SVG pictures.

use std::fs;

use roxmltree::Document;

use crate::run::output;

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
        let document = Document::parse(&picture).unwrap();
        let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
        assert!(title.text().unwrap().ends_with(output(&arguments, "").trim()));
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
    assert_eq!(paths.find(|path| path.starts_with("M1 1")), Some("M1 1 7 1 8 1M0 1 1 1 3 1"));
}
