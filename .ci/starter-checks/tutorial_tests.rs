
// CI appends this to the tutorial's finished game.rs.
#[cfg(test)]
mod tests {
    use super::*;

    /// Chases a point near the ball, which changes with time so that the ball does not repeat its path.
    fn chase(game: &mut Game, step: u32) {
        let aim = game.ball.center.x + [-4.0, 2.0, -1.0, 4.0, 0.0][step as usize / 200 % 5];
        game.step((aim - game.paddle.center().x).clamp(-1.0, 1.0));
    }

    #[test]
    fn a_good_player_wins_at_a_steady_speed_and_can_play_again() {
        let mut game = Game::new();
        game.serve();
        for step in 0..200_000 {
            chase(&mut game, step);
            if game.motion == Vec2::ZERO {
                break;
            }
            assert!((game.motion.length() - SPEED).abs() < 0.001);
        }
        assert_eq!(game.status(), "Score 1300   Lives 3   You win! Space plays again");
        game.serve();
        assert_eq!((game.score, game.bricks.iter().count()), (0, 52));
    }

    #[test]
    fn the_ball_leaves_towards_the_side_of_the_paddle_that_it_hit() {
        for offset in [-5.0, 5.0] {
            let mut game = Game::new();
            (game.ball.center, game.motion) = (vec2(40.0 + offset, 41.8), vec2(0.0, SPEED));
            game.step(0.0);
            assert!((game.motion - vec2(offset, -5.0).with_length(SPEED)).length() < 0.001);
        }
    }

    #[test]
    fn a_swipe_with_the_end_of_the_paddle_adds_no_speed() {
        let mut game = Game::new();
        (game.ball.center, game.motion) = (vec2(48.5, 43.5), vec2(-0.3, 0.3));
        game.step(1.0);
        assert!(game.motion.x > 0.0 && (game.motion.length() - SPEED).abs() < 0.001);
    }

    #[test]
    fn three_lost_balls_end_the_game() {
        let mut game = Game::new();
        for lives in [2, 1, 0] {
            game.serve();
            game.ball.center = vec2(10.0, 48.9);
            game.motion = vec2(0.0, SPEED);
            game.step(0.0);
            assert_eq!((game.lives, game.motion), (lives, Vec2::ZERO));
        }
        assert!(game.status().contains("Game over"));
        game.serve();
        assert_eq!(game.lives, 3);
    }
}
