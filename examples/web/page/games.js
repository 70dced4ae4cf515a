/**
 * @typedef {object} Game
 * @property {string} name As in its `game!` line in src/lib.rs.
 * @property {string} keys
 * @property {string} about
 * @property {string} code
 */

/** @type {Game[]} The first is shown when the page opens. */
export const GAMES = [
  {
    name: "breakout",
    keys: "← → move · space serves",
    about: "A Mover carries the ball from impact to impact, and the game answers each one.",
    code: `let mut mover = Mover::new(ball, motion);
while let Some(impact) = mover.advance(&level) {
    if let Thing::Brick(cell) = impact.id {
        level.bricks.remove(cell);
    }
    impact.bounce();
}`,
  },
  {
    name: "pinball",
    keys: "← → flip · space launches, or flips both",
    about: "A flipper is a Capsule that is Turning. The sweep sees the whole turn, so it cannot miss the ball.",
    code: `let flipper = Turning::new(bat, pivot, from, to);
let table = [flipper, ramp.into(), bumper.into()];

let mut mover = Mover::new(ball, motion + GRAVITY);
while let Some(impact) = mover.advance(&table) {
    impact.bounce();
}`,
  },
  {
    name: "platformer",
    keys: "← → run · space jumps · ↓ drops",
    about: "A Character walks hills and stairs, rides lifts and jumps through one-way ramps. Coins are triggers on its path.",
    code: `velocity.y += GRAVITY;
let level = tiles.chain(lifts);
let mover = hero
    .move_and_slide_with(velocity, &level, gait);
velocity = mover.motion();

for (coin, _) in mover.crossed::<8, _>(&coins) {
    collect(coin);
}`,
  },
  {
    name: "snake",
    keys: "← ↑ ↓ → turn · space starts",
    about: "A Trail keeps the body in step with an Occupancy, a board of one bit a cell.",
    code: `let eats = body.ahead(&board, heading) == apple;
let moved = if eats {
    body.grow(&mut board, heading)
} else {
    body.advance(&mut board, heading)
};
game_over = moved.is_err();`,
  },
];
