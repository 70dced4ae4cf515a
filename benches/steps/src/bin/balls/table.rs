//! Balls on a walled table, as every library is given them, and a referee that uses none of the libraries.

pub const RADIUS: f32 = 4.0;
pub const WALL_THICKNESS: f32 = 16.0;
/// Balls overlap when they are this deep in each other or in a wall: a twentieth of their width.
const DEEP: f32 = RADIUS / 10.0;

pub type Point = [f32; 2];

/// Lengths are in pixels and times in steps. There is no gravity and no friction.
pub struct Table {
    pub size: Point,
    pub restitution: f32,
    pub steps: u32,
    /// Each ball's centre and motion.
    pub balls: Vec<(Point, Point)>,
}

/// A table in the hands of one library.
pub trait Simulation {
    fn step(&mut self);

    /// Each ball's centre and motion.
    fn balls(&self) -> Vec<(Point, Point)>;
}

/// What went wrong in a run.
#[derive(Default)]
pub struct Verdict {
    /// The overlapping pairs at the end of each step, added up.
    pub overlaps: usize,
    pub deepest: f32,
    /// The balls whose centres were ever off the table.
    pub escapes: usize,
    /// The share of the kinetic energy that is left at the end.
    pub energy: f32,
}

impl Table {
    /// Two seconds of a cue ball's break of a rack of 15, a little off centre.
    pub fn pool_break() -> Self {
        let spacing = 2.0 * RADIUS + 0.02;
        let rack = (0..5_u8).flat_map(|row| (0..=row).map(move |place| (f32::from(row), f32::from(place)))).map(
            |(row, place)| ([240.0 + row * spacing * 0.75_f32.sqrt(), 80.0 + (place - row / 2.0) * spacing], [0.0; 2]),
        );
        let balls = [([80.0, 80.0], [16.0, 0.05])].into_iter().chain(rack).collect();
        Self { size: [320.0, 160.0], restitution: 0.95, steps: 120, balls }
    }

    /// Elastic balls that cover a tenth of a table twice as wide as high, and go up to 3 pixels a step each way.
    pub fn gas(count: usize) -> Self {
        let height = (count as f32 * std::f32::consts::PI * RADIUS * RADIUS * 10.0 / 2.0).sqrt();
        let (size, mut state) = ([2.0 * height, height], 0x9E37_79B9_u32);
        let mut between = |least: f32, most: f32| {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            least + (most - least) * (state >> 8) as f32 / (1 << 24) as f32
        };
        let mut balls: Vec<(Point, Point)> = Vec::new();
        while balls.len() < count {
            let center = size.map(|side| between(RADIUS + 1.0, side - RADIUS - 1.0));
            if balls.iter().all(|&(other, _)| distance(center, other) > 2.0 * RADIUS + 1.0) {
                balls.push((center, [between(-3.0, 3.0), between(-3.0, 3.0)]));
            }
        }
        Self { size, restitution: 1.0, steps: 120, balls }
    }

    /// Each wall's top left corner and size.
    pub fn walls(&self) -> [(Point, Point); 4] {
        let ([width, height], thick) = (self.size, WALL_THICKNESS);
        let (lying, standing) = ([width + 2.0 * thick, thick], [thick, height + 2.0 * thick]);
        [
            ([-thick, -thick], lying),
            ([-thick, height], lying),
            ([-thick, -thick], standing),
            ([width, -thick], standing),
        ]
    }

    /// Plays a run, and looks at every ball after every step.
    pub fn judge(&self, simulation: &mut dyn Simulation) -> Verdict {
        let (mut verdict, mut has_escaped) = (Verdict::default(), vec![false; self.balls.len()]);
        for _ in 0..self.steps {
            simulation.step();
            let balls = simulation.balls();
            for (index, &(center, _)) in balls.iter().enumerate() {
                let [across, down] = [0, 1].map(|axis| center[axis].min(self.size[axis] - center[axis]));
                has_escaped[index] |= !(across >= 0.0 && down >= 0.0);
                let in_walls = [across, down].into_iter().filter(|&gap| gap >= 0.0).map(|gap| RADIUS - gap);
                let in_balls = balls[..index].iter().map(|&(other, _)| 2.0 * RADIUS - distance(center, other));
                for depth in in_walls.chain(in_balls) {
                    verdict.overlaps += usize::from(depth > DEEP);
                    verdict.deepest = verdict.deepest.max(depth);
                }
            }
        }
        let escapes = has_escaped.into_iter().filter(|&has_escaped| has_escaped).count();
        Verdict { escapes, energy: energy(&simulation.balls()) / energy(&self.balls), ..verdict }
    }
}

fn distance(one: Point, other: Point) -> f32 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

fn energy(balls: &[(Point, Point)]) -> f32 {
    balls.iter().map(|(_, [x, y])| x * x + y * y).sum()
}
