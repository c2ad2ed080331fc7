//! Day 17 in its plainest form: a grid of cells, and rocks that move one cell at a time.
//!
//! `Tower::build` is the whole of part 1. It looks for no cycle.

/// Each cell of a rock, as its distance right of and above the lower left corner.
type Cells = &'static [(usize, usize)];

const ROCKS: [(&str, Cells); 5] = [
    ("flat", &[(0, 0), (1, 0), (2, 0), (3, 0)]),
    ("plus", &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)]),
    ("corner", &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]),
    ("tall", &[(0, 0), (0, 1), (0, 2), (0, 3)]),
    ("square", &[(0, 0), (1, 0), (0, 1), (1, 1)]),
];

pub struct Landing {
    pub shape: &'static str,
    pub x: usize,
    pub y: usize,
    pub jets: usize,
    pub height: usize,
}

pub struct Tower {
    pub rows: Vec<[bool; 7]>,
    pub landings: Vec<Landing>,
}

impl Tower {
    pub fn build(pattern: &str, rocks: usize) -> Self {
        let pattern = pattern.trim().as_bytes();
        let mut tower = Self { rows: Vec::new(), landings: Vec::new() };
        let mut jets = 0;
        for (shape, cells) in ROCKS.into_iter().cycle().take(rocks) {
            let (mut x, mut y) = (2_usize, tower.rows.len() + 3);
            loop {
                let is_right = pattern[jets % pattern.len()] == b'>';
                let pushed = if is_right { x + 1 } else { x.saturating_sub(1) };
                jets += 1;
                if tower.fits(cells, pushed, y) {
                    x = pushed;
                }
                if y == 0 || !tower.fits(cells, x, y - 1) {
                    break;
                }
                y -= 1;
            }
            for (right, up) in cells {
                tower.rows.resize(tower.rows.len().max(y + up + 1), [false; 7]);
                tower.rows[y + up][x + right] = true;
            }
            tower.landings.push(Landing { shape, x, y, jets, height: tower.rows.len() });
        }
        tower
    }

    fn fits(&self, cells: Cells, x: usize, y: usize) -> bool {
        let is_free = |x: usize, y: usize| x < 7 && !self.rows.get(y).is_some_and(|row| row[x]);
        cells.iter().all(|(right, up)| is_free(x + right, y + up))
    }

    pub fn trace(&self) -> String {
        let lines =
            (1..).zip(&self.landings).map(|(rock, Landing { shape, x, y, jets, height })| {
                format!("{rock}\t{shape}\t{x}\t{y}\t{jets}\t{height}\n")
            });
        format!("rock\tshape\tx\ty\tjets\theight\n{}", String::from_iter(lines))
    }

    /// The top rows, without the line that ends a drawing.
    pub fn drawing(&self, rows: usize) -> String {
        let text =
            |row: &[bool; 7]| String::from_iter(row.map(|rock| if rock { '#' } else { '.' }));
        self.rows.iter().rev().take(rows).map(|row| format!("|{}|\n", text(row))).collect()
    }
}
