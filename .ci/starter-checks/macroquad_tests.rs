
#[cfg(test)]
mod tests {
    use super::*;

    fn start(path: &str) -> Game {
        Game::new(&Room::load(path).unwrap()).unwrap()
    }

    #[test]
    fn saved_maps_give_the_same_game() {
        for index in 0..std::env::var("SAVED_MAPS").unwrap().parse().unwrap() {
            let saved = start(&format!("maps/saved/{index}.tmx"));
            assert!(format!("{saved:?}") == format!("{:?}", start("maps/room.tmx")), "map {index} differs");
        }
    }

    #[test]
    fn hero_finds_a_door_as_wide_as_itself() {
        let mut game = start("maps/room.tmx");
        game.enemies.clear();
        game.hero.body.position = vec2(69.0, 128.0);
        (0..30).for_each(|_| game.step(vec2(0.0, -1.0)));
        assert!(game.hero.body.position.x == 64.0 && game.hero.body.position.y < 100.0, "{:?}", game.hero);
    }

    #[test]
    fn enemy_ends_the_game() {
        let mut game = start("maps/room.tmx");
        game.enemies[0].body.center = game.hero.body.center();
        game.step(Vec2::ZERO);
        assert_eq!(game.ending, Some("Caught! Press R"));
    }
}
