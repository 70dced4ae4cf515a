//! A check that a game goes on unchanged after it is stored and restored.
//! The games derive serde's traits only for this.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::auto::{Autoplay, play_itself};
use super::game::{Buttons, Random};

const STEPS: u32 = 10_000;

/// Plays three copies of a game: one that is never stored, and two that go through JSON and postcard at every step.
pub fn assert_saves_change_nothing<G: Autoplay + Serialize + DeserializeOwned>(mut original: G) {
    let mut copies = [original.clone(), original.clone()];
    let (mut random, mut best_score) = (Random::new(1), 0);
    for step in 0..STEPS {
        // Spells of random buttons lead where the autopilot never goes, such as to a lost game.
        let buttons = [original.autopilot(), original.second_autopilot()]
            .map(|wish| if step % 1000 < 800 { wish } else { Buttons(random.between(0, 31) as u8) });
        original.step_both(buttons);
        best_score = best_score.max(original.score());
        let [json, postcard] = &mut copies;
        *json = serde_json::from_str(&serde_json::to_string(json).unwrap()).unwrap();
        *postcard = postcard::from_bytes(&bytes_of(postcard)).unwrap();
        for (format, copy) in ["JSON", "postcard"].into_iter().zip(&mut copies) {
            copy.step_both(buttons);
            // Postcard writes every bit of a float.
            assert_eq!(bytes_of(copy), bytes_of(&original), "{format}, step {step}");
        }
    }
    assert!(best_score > 0, "nothing happened in the game");
    // This hash is taken without serde, so it can differ where the stored form leaves something out.
    let hash = play_itself(&mut original, 1000).hash;
    assert_eq!(copies.map(|mut copy| play_itself(&mut copy, 1000).hash), [hash; 2]);
}

fn bytes_of(game: &impl Serialize) -> Vec<u8> {
    postcard::to_slice(game, &mut [0; 1024]).unwrap().to_vec()
}
