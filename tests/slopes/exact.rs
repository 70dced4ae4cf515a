//! A slope as a polygon of whole numbers, and exact answers about it that share no code with the crate.

pub type Point = [i128; 2];

/// A convex polygon, clockwise on a screen.
pub struct Polygon(pub Vec<Point>);

fn cross(from: Point, one: Point, other: Point) -> i128 {
    (one[0] - from[0]) * (other[1] - from[1]) - (one[1] - from[1]) * (other[0] - from[0])
}

impl Polygon {
    /// The least one that holds these points.
    pub fn around(mut points: Vec<Point>) -> Self {
        points.sort();
        points.dedup();
        let half = |points: &mut dyn Iterator<Item = &Point>| {
            let mut chain: Vec<Point> = vec![];
            for &point in points {
                while chain.len() > 1 && cross(chain[chain.len() - 2], chain[chain.len() - 1], point) <= 0 {
                    chain.pop();
                }
                chain.push(point);
            }
            chain.pop();
            chain
        };
        Self([half(&mut points.iter()), half(&mut points.iter().rev())].concat())
    }

    /// The least corners at which a box of this size overlaps it.
    pub fn grown_for(&self, [width, height]: Point) -> Self {
        let corners = |&[x, y]: &Point| [[x, y], [x - width, y], [x, y - height], [x - width, y - height]];
        Self::around(self.0.iter().flat_map(corners).collect())
    }

    fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        (0..self.0.len()).map(|index| [self.0[index], self.0[(index + 1) % self.0.len()]])
    }

    /// When a point first gets inside, as a fraction. If the polygon is `closed`, its boundary counts too, except
    /// for a point that starts there and leaves at once.
    pub fn entry(&self, start: Point, end: Point, closed: bool) -> Option<[i128; 2]> {
        let (mut entry, mut exit) = ([0, 1], [1, 1]);
        let is_before = |one: [i128; 2], other: [i128; 2]| one[0] * other[1] < other[0] * one[1];
        for [from, to] in self.edges() {
            let (first, last) = (cross(from, to, start), cross(from, to, end));
            if first.max(last) < 0 || (first.max(last) == 0 && !closed) {
                return None;
            } else if first < last && is_before(entry, [-first, last - first]) {
                entry = [-first, last - first];
            } else if first > last && is_before([first, first - last], exit) {
                exit = [first, first - last];
            }
        }
        (if closed { !is_before(exit, entry) && exit[0] > 0 } else { is_before(entry, exit) }).then_some(entry)
    }

    /// Whether a circle overlaps it anywhere between two places.
    pub fn is_met_by_circle(&self, start: Point, end: Point, radius: i128) -> bool {
        let is_near = |point: Point, [from, to]: [Point; 2]| {
            let dot = |one: Point, other: Point| {
                (0..2).map(|axis| (one[axis] - from[axis]) * (other[axis] - from[axis])).sum::<i128>()
            };
            let square = |end: Point| (point[0] - end[0]).pow(2) + (point[1] - end[1]).pow(2);
            match dot(point, to) {
                along if along <= 0 => square(from) < radius * radius,
                along if along >= dot(to, to) => square(to) < radius * radius,
                _ => cross(from, to, point).pow(2) < radius * radius * dot(to, to),
            }
        };
        self.entry(start, end, true).is_some()
            || self.edges().any(|edge| is_near(start, edge) || is_near(end, edge) || is_near(edge[0], [start, end]))
    }
}
