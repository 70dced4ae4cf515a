//! How snake for two looks.

use embedded_graphics::draw_target::DrawTarget;

use super::rules::{Duel, Phase};
use crate::common::canvas::{Area, Canvas, Color, Draw, FIELD, rgb};
use crate::snake::draw::{Coat, GREEN, HURT, paint_apple, paint_board, paint_snake};
use crate::snake::layout::cell_area;

const BLUE: Coat = Coat { skin: rgb(0x3050A8), stripes: [rgb(0x90B8F8), rgb(0x6890F0)], head: rgb(0x5880E8) };

impl Draw for Duel {
    fn paint<D: DrawTarget<Color = Color>>(&self, canvas: &mut Canvas<'_, D>) {
        paint_board(self.edges, canvas);
        if let Some(apple) = self.apple {
            paint_apple(cell_area(apple), canvas);
        }
        for (player, coat) in self.players.iter().zip([GREEN, BLUE]) {
            let head = if player.has_crashed { HURT } else { coat.head };
            paint_snake(&player.body, player.heading, &Coat { head, ..coat }, canvas);
        }
        match (self.phase, self.players.each_ref().map(|player| player.has_crashed)) {
            (Phase::Ready, _) => canvas.banner("READY"),
            (Phase::Playing, _) => {}
            (Phase::RoundOver, [false, _]) => canvas.banner("GREEN WINS"),
            (Phase::RoundOver, [_, false]) => canvas.banner("BLUE WINS"),
            (Phase::RoundOver, [true, true]) => canvas.banner("DRAW"),
        }
    }

    fn changes(&self, previous: &Self, mut changed: impl FnMut(Area)) {
        // Only a terminal shows this game, and it has time to repaint the field.
        if (self.moves, self.phase) != (previous.moves, previous.phase) {
            changed(FIELD);
        }
    }
}
