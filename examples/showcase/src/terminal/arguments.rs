//! The command line.

use std::ops::RangeInclusive;
use std::str::FromStr;

use sweepkit::Scalar;

use super::About;

/// The least speed, in pixels a step, that every scalar can aim.
const LEAST_SPEED: f64 = 0.05;

/// What the command line asked for.
#[derive(Debug, PartialEq)]
pub struct Options {
    pub seed: u32,
    /// Whether the game's own flag was given.
    pub switch: bool,
    pub(super) auto: Option<u32>,
    pub(super) help: bool,
    pub(super) players: u32,
    speed: f64,
}

impl Options {
    /// The speed in pixels a step, to the nearest thousandth.
    pub fn speed<S: Scalar>(&self) -> S {
        S::ratio((self.speed * 1000.0).round() as i32, 1000)
    }

    pub(super) fn parse(mut arguments: impl Iterator<Item = String>, about: &About) -> Result<Self, String> {
        let mut options = Self { seed: 1, switch: false, auto: None, help: false, players: 1, speed: about.speed };
        while let Some(argument) = arguments.next() {
            let (name, attached) = match argument.split_once('=') {
                Some((name, text)) => (name, Some(text.to_owned())),
                None => (argument.as_str(), None),
            };
            let text = || attached.or_else(|| arguments.next());
            match name {
                "--auto" => options.auto = Some(number(name, text(), "whole number", 0..=u32::MAX)?),
                "--seed" => options.seed = number(name, text(), "whole number", 0..=u32::MAX)?,
                "--speed" => options.speed = number(name, text(), "number", LEAST_SPEED..=about.top_speed)?,
                "--players" if about.keys_for_two.is_some() => {
                    options.players = number(name, text(), "whole number", 1..=2)?;
                }
                "--help" | "-h" => options.help = true,
                _ if about.switch.is_some_and(|(flag, _)| flag == argument) => options.switch = true,
                _ => return Err(format!("unknown argument `{argument}`")),
            }
        }
        Ok(options)
    }
}

fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    name: &str,
    text: Option<String>,
    kind: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let need = format!("{name} needs a {kind} from {} to {}", range.start(), range.end());
    let text = text.ok_or_else(|| need.clone())?;
    let value = text.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("{need}, not `{text}`"))
}

pub fn usage(&About { name, keys, keys_for_two, speed, top_speed, switch, .. }: &About) -> String {
    let flag = switch.map(|(flag, _)| format!(" [{flag}]")).unwrap_or_default();
    let line = switch.map(|(flag, effect)| format!("  {flag:23}{effect}\n")).unwrap_or_default();
    let players_flag = keys_for_two.map_or("", |_| " [--players NUMBER]");
    let players_line = keys_for_two.map_or("", |_| "  --players NUMBER       1, or 2 on one keyboard (default 1)\n");
    let players_keys = keys_for_two.map(|keys| format!("\nKeys for two: {keys}")).unwrap_or_default();
    format!(
        "Usage: {name} [--auto STEPS] [--speed PIXELS_A_STEP] [--seed NUMBER]{flag}{players_flag}

  --auto STEPS           play without a screen, checking every step
  --speed PIXELS_A_STEP  from {LEAST_SPEED} to {top_speed} (default {speed})
  --seed NUMBER          for the game's random choices (default 1)
{line}{players_line}
Keys: {keys}  q quit{players_keys}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Options, String> {
        let switch = Some(("--wrap", ""));
        let about = About {
            name: "",
            keys: "",
            in_doubt: crate::terminal::InDoubt::Held,
            keys_for_two: Some(""),
            speed: 2.0,
            top_speed: 2000.0,
            switch,
        };
        Options::parse(line.split_whitespace().map(String::from), &about)
    }

    #[test]
    fn values_follow_a_space_or_an_equals_sign() {
        let expected = Options { seed: 7, switch: true, auto: Some(100), help: false, players: 2, speed: 0.1 };
        assert_eq!(parse("--auto 100 --speed=0.1 --wrap --seed 7 --players 2"), Ok(expected));
    }

    #[test]
    fn bad_arguments_are_named() {
        for speed in ["0", "-1", "NaN", "inf", "1e9", "fast"] {
            let problem = format!("--speed needs a number from 0.05 to 2000, not `{speed}`");
            assert_eq!(parse(&format!("--speed {speed}")), Err(problem));
        }
        for line in ["--auto", "--auto -1", "--auto 1.5", "--auto --speed 3"] {
            assert!(parse(line).unwrap_err().starts_with("--auto needs a whole number"));
        }
        for players in ["0", "3", "-1", "1.5", "two"] {
            let problem = format!("--players needs a whole number from 1 to 2, not `{players}`");
            assert_eq!(parse(&format!("--players {players}")), Err(problem));
        }
        assert_eq!(parse("--fast"), Err("unknown argument `--fast`".into()));
    }

    #[test]
    fn a_game_for_one_has_no_players_flag() {
        let about = About {
            name: "",
            keys: "",
            in_doubt: crate::terminal::InDoubt::Held,
            keys_for_two: None,
            speed: 2.0,
            top_speed: 2.0,
            switch: None,
        };
        let parsed = Options::parse(["--players=2".to_owned()].into_iter(), &about);
        assert_eq!(parsed, Err("unknown argument `--players=2`".into()));
        assert!(!usage(&about).contains("--players"));
    }
}
