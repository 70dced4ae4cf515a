//! Snakes that move at the same moment.

use sweepkit::Direction::{Down, Left, Right, Up};
use sweepkit::TrailMove::{Advance, Grow, Stay};
use sweepkit::{Blocked, Cell, Direction, Occupancy, Trail, TrailMove};

use crate::support::{cases, random_source};

type Board = Occupancy<[u32; 1]>;

fn placed<const N: usize>(bodies: [&[(i32, i32)]; N]) -> (Board, [Trail<6>; N]) {
    let mut board = Occupancy::new(6, 5, [0]).unwrap();
    let trails = bodies.map(|body| {
        let mut trail = Trail::new();
        trail.place(&mut board, &body.iter().map(|&(x, y)| Cell::new(x, y)).collect::<Vec<_>>()).unwrap();
        trail
    });
    (board, trails)
}

fn play(bodies: [&[(i32, i32)]; 2], moves: [TrailMove; 2]) -> [Result<Cell, Blocked>; 2] {
    let (mut board, [mut first, mut second]) = placed(bodies);
    Trail::move_together(&mut board, [(&mut first, moves[0]), (&mut second, moves[1])])
}

fn blocked(x: i32, y: i32) -> Result<Cell, Blocked> {
    Err(Blocked::Other(Cell::new(x, y)))
}

#[test]
fn heads_that_meet_or_swap_are_both_blocked() {
    assert_eq!(play([&[(0, 0)], &[(2, 0)]], [Advance(Right), Advance(Left)]), [blocked(1, 0); 2]);
    assert_eq!(play([&[(0, 0)], &[(1, 0)]], [Advance(Right), Advance(Left)]), [blocked(1, 0), blocked(0, 0)]);
}

#[test]
fn head_follows_only_a_tail_that_leaves() {
    let follow = |leader| play([&[(0, 0)], &[(2, 0), (1, 0)]], [Advance(Right), leader])[0];
    assert_eq!(follow(Advance(Right)), Ok(Cell::new(1, 0)));
    assert_eq!([Grow(Right), Stay, Advance(Up), Advance(Left)].map(follow), [blocked(1, 0); 4]);
}

#[test]
fn ring_of_snakes_moves_as_one() {
    let heads = play([&[(1, 0), (0, 0)], &[(0, 1), (1, 1)]], [Advance(Down), Advance(Up)]);
    assert_eq!(heads, [Ok(Cell::new(1, 1)), Ok(Cell::new(0, 0))]);
}

#[test]
fn order_makes_no_difference_and_the_board_stays_true() {
    let mut random = random_source();
    for _ in 0..cases(100) {
        let (mut board, mut trails) = placed([&[(1, 1)], &[(3, 1), (4, 1)], &[(2, 2), (2, 3), (2, 4)]]);
        for _ in 0..40 {
            let moves = [(); 3].map(|()| {
                let way = Direction::ALL[random.usize(..4)];
                [Stay, Grow(way), Advance(way)][random.usize(..12).min(2)]
            });
            let (before, mut other_board) = (trails.clone(), board.clone());
            let [mut first, mut second, mut third] = trails.clone();
            let backward = [(&mut third, moves[2]), (&mut second, moves[1]), (&mut first, moves[0])];
            let mut backward = Trail::move_together(&mut other_board, backward);
            let mut wishes = moves.into_iter();
            let heads =
                Trail::move_together(&mut board, trails.each_mut().map(|trail| (trail, wishes.next().unwrap())));
            backward.reverse();
            assert_eq!((heads, &trails, &board), (backward, &[first, second, third], &other_board));

            let mut cells: Vec<_> = trails.iter().flat_map(Trail::iter).collect();
            cells.sort();
            assert!(board.iter().eq(cells));
            assert!((0..3).all(|index| heads[index].is_ok() || trails[index] == before[index]));
        }
    }
}

#[test]
fn lone_snake_moves_as_it_does_by_itself() {
    let mut random = random_source();
    let (mut board, [mut trail]) = placed([&[(2, 2)]]);
    for _ in 0..cases(2000) {
        let (way, grows) = (Direction::ALL[random.usize(..4)], random.u8(..4) == 0);
        let (mut other_board, mut other) = (board.clone(), trail.clone());
        let alone = if grows { other.grow(&mut other_board, way) } else { other.advance(&mut other_board, way) };
        assert_eq!(
            Trail::move_together(&mut board, [(&mut trail, if grows { Grow(way) } else { Advance(way) })]),
            [alone]
        );
        assert_eq!((&trail, &board), (&other, &other_board));
        if trail.len() > 1 && random.u8(..8) == 0 {
            let tail = trail.tail();
            assert_eq!(trail.shrink(&mut board), tail);
        }
    }
}
