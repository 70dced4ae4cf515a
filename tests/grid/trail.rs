//! `Trail` against plain lists of cells.

use sweepkit::{Blocked, Cell, Direction, Error, Trail};

use crate::drawing::{Board, block, free_board};
use crate::support::{cases, random_source};

const CAPACITY: usize = 6;

/// The rules, with no board: each body is a list, head first.
struct Model {
    cells: Vec<Cell>,
    walls: Vec<Cell>,
    bodies: [Vec<Cell>; 3],
}

impl Model {
    fn is_taken(&self, cell: &Cell) -> bool {
        self.walls.contains(cell) || self.bodies.iter().any(|body| body.contains(cell))
    }

    fn place(&mut self, snake: usize, cells: &[Cell]) -> Result<(), Error> {
        for (count, cell) in cells.iter().enumerate() {
            let is_anothers = self.is_taken(cell) && !self.bodies[snake].contains(cell);
            if count == CAPACITY {
                return Err(Error::Full);
            } else if !self.cells.contains(cell) {
                return Err(Error::OffBoard);
            } else if is_anothers || cells[..count].contains(cell) {
                return Err(Error::CellTaken);
            }
        }
        self.bodies[snake] = cells.to_vec();
        Ok(())
    }

    fn enter(&mut self, snake: usize, next: Option<Cell>, grows: bool) -> Result<Cell, Blocked> {
        let (body, next) = (&self.bodies[snake], next.ok_or(Blocked::Unplaced)?);
        let kept = &body[..body.len() - usize::from(!grows)];
        if !self.cells.contains(&next) {
            Err(Blocked::Edge)
        } else if kept.contains(&next) || body.get(1) == Some(&next) {
            Err(Blocked::Itself(next))
        } else if self.is_taken(&next) && !body.contains(&next) {
            Err(Blocked::Other(next))
        } else if kept.len() == CAPACITY {
            Err(Blocked::Full)
        } else {
            self.bodies[snake] = [&[next], kept].concat();
            Ok(next)
        }
    }

    fn expect_same(&self, board: &Board, trails: &[Trail<CAPACITY>]) {
        assert!(board.iter().eq(self.cells.iter().copied().filter(|cell| self.is_taken(cell))));
        for (trail, body) in trails.iter().zip(&self.bodies) {
            assert_eq!(&trail.iter().collect::<Vec<_>>(), body);
            assert_eq!((trail.head(), trail.tail()), (body.first().copied(), body.last().copied()));
            assert_eq!((trail.len(), trail.is_empty()), (body.len(), body.is_empty()));
        }
    }
}

#[test]
fn snakes_that_share_a_board_agree_with_lists_of_cells() {
    let mut random = random_source();
    for _ in 0..cases(100) {
        let (width, height) = (random.i32(1..9), random.i32(1..9));
        let mut board = free_board(width as u16, height as u16);
        let cells: Vec<_> = block(Cell::new(0, 0), width, height).collect();
        let walls: Vec<_> = cells.iter().copied().filter(|_| random.u8(..10) == 0).collect();
        walls.iter().for_each(|&wall| assert_eq!(board.insert(wall), Ok(true)));
        let mut model = Model { cells, walls, bodies: Default::default() };
        let wraps = [(); 3].map(|()| random.bool());
        let mut trails = wraps.map(|wraps| if wraps { Trail::wrapping() } else { Trail::new() });

        for _ in 0..300 {
            let (snake, direction) = (random.usize(..3), Direction::ALL[random.usize(..4)]);
            let trail = &mut trails[snake];
            let next = model.bodies[snake].first().map(|head| head.step(direction)).map(|next| {
                let wrapped = Cell::new((next.x + width) % width, (next.y + height) % height);
                if wraps[snake] { wrapped } else { next }
            });
            assert_eq!(trail.ahead(&board, direction), next.filter(|next| model.cells.contains(next)));
            match random.u8(..50) {
                0 => {
                    trail.clear(&mut board);
                    model.bodies[snake].clear();
                }
                1..8 => {
                    let head = Cell::new(random.i32(0..width), random.i32(0..height));
                    let mut body: Vec<_> = block(head, random.i32(1..9), 1).collect();
                    body.extend((random.u8(..8) == 0).then_some(head));
                    assert_eq!(trail.place(&mut board, &body), model.place(snake, &body));
                }
                8..18 => {
                    assert_eq!(trail.grow(&mut board, direction), model.enter(snake, next, true))
                }
                _ => assert_eq!(trail.advance(&mut board, direction), model.enter(snake, next, false)),
            }
            model.expect_same(&board, &trails);
        }
    }
}

#[test]
fn snake_wraps_on_the_widest_board() {
    let (mut board, mut snake) = (free_board(u16::MAX, 1), Trail::<2>::wrapping());
    snake.place(&mut board, &[Cell::new(0, 0)]).unwrap();
    snake.grow(&mut board, Direction::Left).unwrap();
    assert!(snake.iter().eq([Cell::new(65_534, 0), Cell::new(0, 0)]));
}

#[test]
fn trail_leaves_the_walls_of_a_new_level_alone() {
    type Board = sweepkit::Occupancy<[u32; 8]>;
    let calls: [fn(&mut Trail<64>, &mut Board); 6] = [
        |snake, board| assert_eq!(snake.place(board, &[]), Ok(())),
        |snake, board| assert_eq!(snake.place(board, &[Cell::new(0, 0)]), Err(Error::CellTaken)),
        |snake, board| snake.clear(board),
        |snake, board| assert_eq!((snake.shrink(board), snake.len()), (None, 0)),
        |snake, board| assert_eq!(snake.advance(board, Direction::Down), Err(Blocked::Unplaced)),
        |snake, board| {
            let moves = [(snake, sweepkit::TrailMove::Advance(Direction::Down))];
            assert_eq!(Trail::move_together(board, moves), [Err(Blocked::Unplaced)]);
        },
    ];
    for (call, length) in calls.into_iter().flat_map(|call| [3, 15, 60].map(|length| (call, length))) {
        let (mut board, mut snake) = (Board::empty::<64, 4>(), Trail::new());
        snake.place(&mut board, &(0..length).rev().map(|x| Cell::new(x, 0)).collect::<Vec<_>>()).unwrap();
        board.clear();
        (0..length * 2 / 3).for_each(|x| assert_eq!(board.insert(Cell::new(x, 0)), Ok(true)));
        let walls = board.clone();
        call(&mut snake, &mut board);
        assert_eq!(board, walls);
    }
}
