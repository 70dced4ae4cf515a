//! How snake looks. Each cell is painted within its own square, so a move repaints only a few.

use embedded_graphics::draw_target::DrawTarget;
use sweepkit::{Cell, Direction, Trail};

use super::layout::{BOARD, CELL_SIZE, CELLS, cell_area};
use super::rules::{Edges, Phase, Snake};
use crate::common::canvas::{
    Area, BACKGROUND, BANNER, BRIGHT, Canvas, Color, Draw, FIELD, HEADER_BACKGROUND, MUTED, rgb,
};

const SQUARES: [Color; 2] = [BACKGROUND, rgb(0x182038)];
pub const GREEN: Coat = Coat { skin: rgb(0x207850), stripes: [rgb(0x70D888), rgb(0x50B870)], head: rgb(0x48B068) };
/// The head of a snake that has crashed.
pub const HURT: Color = rgb(0xF89050);
const APPLE: Color = rgb(0xF84060);
const SHINE: Color = rgb(0xF8B0B8);

/// After more moves than this between two pictures, the whole field is repainted.
const MOST_MOVES_PATCHED: u32 = 8;

/// The colours of a snake.
#[derive(Clone, Copy)]
pub struct Coat {
    pub skin: Color,
    pub stripes: [Color; 2],
    pub head: Color,
}

impl Draw for Snake {
    fn paint<D: DrawTarget<Color = Color>>(&self, canvas: &mut Canvas<'_, D>) {
        paint_board(self.edges, canvas);
        if let Some(apple) = self.apple {
            paint_apple(cell_area(apple), canvas);
        }
        let head = if self.phase == Phase::GameOver { HURT } else { GREEN.head };
        paint_snake(&self.body, self.heading, &Coat { head, ..GREEN }, canvas);
        match self.phase {
            Phase::Ready => canvas.banner("READY"),
            Phase::GameOver => canvas.banner("GAME OVER"),
            Phase::Won => canvas.banner("YOU WIN"),
            Phase::Playing => {}
        }
    }

    fn changes(&self, previous: &Self, mut changed: impl FnMut(Area)) {
        let moves = self.moves.wrapping_sub(previous.moves);
        if self.games != previous.games || moves > MOST_MOVES_PATCHED {
            return changed(FIELD);
        }
        if moves > 0 {
            let ends = moves as usize + 1;
            let front = self.body.iter().take(ends);
            // A tail that stayed where it was, as the snake grew, looks the same.
            let has_only_grown = self.body.len() == previous.body.len() + moves as usize;
            let back = previous.body.iter().rev().take(if has_only_grown { 0 } else { ends });
            let apple = self.apple.filter(|_| self.apple != previous.apple);
            front.chain(back).chain(apple).for_each(|cell| changed(cell_area(cell)));
        }
        if self.phase != previous.phase {
            changed(BANNER);
        }
    }
}

pub fn paint_board<D: DrawTarget<Color = Color>>(edges: Edges, canvas: &mut Canvas<'_, D>) {
    let rim = if edges == Edges::Walls { MUTED } else { HEADER_BACKGROUND };
    let wall = BOARD.inset(-3, -3);
    for (outer, inner, color) in [(FIELD, wall, HEADER_BACKGROUND), (wall, BOARD, rim)] {
        canvas.fill(Area { bottom: inner.top, ..outer }, color);
        canvas.fill(Area { top: inner.bottom, ..outer }, color);
        canvas.fill(Area { right: inner.left, ..outer }, color);
        canvas.fill(Area { left: inner.right, ..outer }, color);
    }
    let [columns, rows] = canvas.cells_shown::<CELL_SIZE, CELL_SIZE>(BOARD);
    for y in rows {
        for x in columns.clone() {
            canvas.fill(cell_area(Cell::new(x, y)), SQUARES[(x ^ y) as usize & 1]);
        }
    }
}

pub fn paint_apple<D: DrawTarget<Color = Color>>(area: Area, canvas: &mut Canvas<'_, D>) {
    let part = |x, y, width, height| Area::new(area.left + x, area.top + y, width, height);
    canvas.fill_rounded(part(1, 3, 10, 6), APPLE);
    canvas.fill_rounded(part(3, 6, 6, 6), APPLE);
    canvas.fill(part(3, 4, 2, 2), SHINE);
    canvas.fill(part(6, 0, 3, 2), GREEN.stripes[0]);
    canvas.fill(part(6, 2, 1, 1), GREEN.skin);
}

pub fn paint_snake<D: DrawTarget<Color = Color>>(
    body: &Trail<CELLS>,
    heading: Direction,
    coat: &Coat,
    canvas: &mut Canvas<'_, D>,
) {
    let [columns, rows] = canvas.cells_shown::<CELL_SIZE, CELL_SIZE>(BOARD);
    // The body is long and little of it shows, so the loop does as little as it can.
    let mut visit = |before: Option<Cell>, cell: Cell, after: Option<Cell>| {
        if columns.contains(&cell.x) && rows.contains(&cell.y) {
            paint_body_part(cell, [before, after], heading, coat, canvas);
        }
    };
    let mut cells = body.iter();
    if let Some(head) = cells.next() {
        let (before, tail) = cells.fold((None, head), |(before, cell), after| {
            visit(before, cell, Some(after));
            (Some(cell), after)
        });
        visit(before, tail, None);
    }
}

/// Paints `cell`, given the cells before and after it. The head has none before it.
#[inline(never)]
fn paint_body_part<D: DrawTarget<Color = Color>>(
    cell: Cell,
    neighbors: [Option<Cell>; 2],
    heading: Direction,
    coat: &Coat,
    canvas: &mut Canvas<'_, D>,
) {
    paint_segment(cell, neighbors.map(|next| Some(way_to(cell, next?))), coat, canvas);
    if neighbors[0].is_none() {
        paint_head(cell_area(cell), heading, coat.head, canvas);
    }
}

/// Paints a piece of the body that joins its neighbours in the given `ways`.
fn paint_segment<D: DrawTarget<Color = Color>>(
    cell: Cell,
    ways: [Option<Direction>; 2],
    coat: &Coat,
    canvas: &mut Canvas<'_, D>,
) {
    let area = cell_area(cell);
    for (margin, color) in [(1, coat.skin), (3, coat.stripes[(cell.x ^ cell.y) as usize & 1])] {
        let middle = area.inset(margin, margin);
        for way in ways.into_iter().flatten() {
            let reaching = match way {
                Direction::Up => Area { top: area.top, ..middle },
                Direction::Down => Area { bottom: area.bottom, ..middle },
                Direction::Left => Area { left: area.left, ..middle },
                Direction::Right => Area { right: area.right, ..middle },
            };
            canvas.fill(reaching, color);
        }
    }
}

fn paint_head<D: DrawTarget<Color = Color>>(area: Area, heading: Direction, color: Color, canvas: &mut Canvas<'_, D>) {
    const EYE: i32 = 3;
    canvas.fill_rounded(area, color);
    let forward = Cell::default().step(heading);
    let along = if forward.x + forward.y > 0 { 2 * EYE } else { EYE };
    for across in [0, CELL_SIZE - EYE] {
        let (x, y) = if forward.y == 0 { (along, across) } else { (across, along) };
        let eye = Area::new(area.left + x, area.top + y, EYE, EYE);
        canvas.fill(eye, BRIGHT);
        canvas.fill(Area::new(eye.left + 1 + forward.x, eye.top + 1 + forward.y, 1, 1), BACKGROUND);
    }
}

/// The way to a neighbour, which lies on the far side of the board if it is across a joined edge.
fn way_to(from: Cell, to: Cell) -> Direction {
    match (to.x - from.x, to.y - from.y) {
        (1 | ..-1, _) => Direction::Right,
        (-1 | 2.., _) => Direction::Left,
        (0, 1 | ..-1) => Direction::Down,
        (0, _) => Direction::Up,
    }
}
