//! A tower of cells in a grid, with mistakes planted in it by name.

const ROCKS: [&[(i64, i64)]; 5] = [
    &[(0, 0), (1, 0), (2, 0), (3, 0)],
    &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    &[(0, 0), (0, 1), (0, 2), (0, 3)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
];

/// The tower after a rock: its height, the next jet, and where the rock lies.
#[derive(Clone, Copy, Default)]
pub struct After {
    pub height: i64,
    pub jet: usize,
    pub x: i64,
    pub y: i64,
}

/// The tower before the first rock, and after each.
pub fn build(text: &str, options: &str, rocks: usize) -> Vec<After> {
    let options = Vec::from_iter(options.split(' '));
    let has = |option| options.contains(&option);
    let number = |name| options.iter().find_map(|own| own.strip_prefix(name)?.parse::<i64>().ok());
    let newline = number("newline=");
    let mut jets = if newline.is_some() { text } else { text.trim() }.as_bytes();
    jets = &jets[..jets.len() - usize::from(has("last-jet"))];
    let walls = number("left=").unwrap_or(0)..number("right=").unwrap_or(7);
    let [only_tops, is_ghost, by_lowest] = ["tops", "push", "fall"].map(has);
    // A wall may be one column out, and a rock may start a few rows too high.
    let place = |x: i64, y: i64| (10 * y + x + 1) as usize;
    let (mut cells, mut tops, mut log) =
        (vec![false; 100 * (rocks + 1)], [0; 10], vec![After::default()]);
    let (mut jet, mut height, mut ceiling) = (0, 0, 0);
    for rock in 0..rocks {
        let shape = ROCKS[rock % if has("four") { 4 } else { 5 }];
        let [wide, tall] =
            [0, 1].map(|axis| shape.iter().map(|&(x, y)| [x, y][axis] + 1).max().unwrap());
        let gap = number(if rock == 0 { "first-gap=" } else { "later-gap=" }).or(number("gap="));
        let (mut x, mut y) = (number("column=").unwrap_or(2), height + gap.unwrap_or(3));
        y = y.max(if has("spare") {
            ceiling - tall
        } else if has("ever-higher") {
            ceiling
        } else {
            0
        });
        ceiling = y + tall;
        let lowest = walls.clone().map(|x| tops[(x + 1) as usize]).min().unwrap_or(0);
        let floor = if has("floor") {
            lowest
        } else {
            number("keep=").map_or(0, |rows| height - rows).max(0)
        };
        let is_solid = |x: i64, y| match only_tops {
            true => y < tops[(x + 1) as usize],
            false => y < height + 50 && cells[place(x, y)],
        };
        let next_on_repeat = usize::from(has("first-jet"));
        loop {
            let push =
                [(b'<', -1), (b'>', 1)].iter().find(|own| own.0 == jets[jet]).map(|own| own.1);
            let to = x + push.or(newline).unwrap();
            jet = if jet + 1 == jets.len() { next_on_repeat } else { jet + 1 };
            let is_free = |&(right, up): &(i64, i64)| {
                walls.contains(&(to + right)) && (is_ghost || !is_solid(to + right, y + up))
            };
            x = if shape.iter().all(is_free) { to } else { x };
            let mut tested = shape.iter().filter(|cell| !by_lowest || cell.1 == 0);
            if y <= floor || tested.any(|(right, up)| is_solid(x + right, y + up - 1)) {
                break;
            }
            y -= 1;
        }
        if has("erase") {
            (0..wide * tall)
                .for_each(|cell| cells[place(x + cell % wide, y + cell / wide)] = false);
        }
        for (right, up) in shape {
            cells[place(x + right, y + up)] = true;
            let top = &mut tops[(x + right + 1) as usize];
            *top = (y + up + 1).max(*top);
        }
        height = if has("last") { y + tall } else { height.max(y + tall) };
        jet = (jet + usize::from(number("hiccup=") == Some(rock as i64 + 1))) % jets.len();
        log.push(After { height: height - i64::from(has("top-row")), jet, x, y });
    }
    log
}
