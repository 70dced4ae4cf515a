//! Ways to find a frame's overlapping pairs. Where a rival has several, the fastest counts.

use broccoli::aabb::ManySwappable;
use parry2d::bounding_volume::Aabb as ParryAabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use sweepkit::{Aabb, Broadphase};

pub const CAPACITY: usize = 100_000;

pub type Route = Box<dyn FnMut(&[Aabb<f32>], &mut Answer)>;

/// A digest of a set of pairs, whatever their order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Answer {
    pub pairs: usize,
    digest: usize,
}

impl Answer {
    fn add(&mut self, first: usize, second: usize) {
        self.pairs += 1;
        self.digest = self.digest.wrapping_add((first + 1).wrapping_mul(second + 1));
    }

    /// The peers also report boxes that only touch, or that are within a margin.
    fn add_if_overlapping(&mut self, boxes: &[Aabb<f32>], first: u32, second: u32) {
        let (first, second) = (first as usize, second as usize);
        if overlap_without_branches(&edges(&boxes[first]), &edges(&boxes[second])) {
            self.add(first, second);
        }
    }
}

/// Left, top, right and bottom.
type Edges = [f32; 4];

fn edges(aabb: &Aabb<f32>) -> Edges {
    let (min, max) = (aabb.position, aabb.position + aabb.size);
    [min.x, min.y, max.x, max.y]
}

fn overlap(one: &Edges, other: &Edges) -> bool {
    one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3]
}

fn overlap_without_branches(one: &Edges, other: &Edges) -> bool {
    (one[0] < other[2]) & (one[1] < other[3]) & (other[0] < one[2]) & (other[1] < one[3])
}

pub fn sweepkit() -> Vec<Route> {
    let mut broad = Box::new(Broadphase::<f32, CAPACITY>::new());
    vec![Box::new(move |boxes, answer| {
        broad.rebuild(boxes.iter().copied()).expect("every crowd fits");
        broad.pairs(|first, second| answer.add(first, second));
    })]
}

pub fn plain_loop() -> Vec<Route> {
    vec![loop_with(overlap), loop_with(overlap_without_branches)]
}

fn loop_with(test: impl Fn(&Edges, &Edges) -> bool + 'static) -> Route {
    let mut all = Vec::new();
    Box::new(move |boxes, answer| {
        all.clear();
        all.extend(boxes.iter().map(edges));
        for (first, one) in all.iter().enumerate() {
            for (offset, other) in all[first + 1..].iter().enumerate() {
                if test(one, other) {
                    answer.add(first, first + 1 + offset);
                }
            }
        }
    })
}

pub fn broccoli() -> Vec<Route> {
    vec![broccoli_with(false), broccoli_with(true)]
}

/// With `keeps_order`, each tree is built from the last one's nearly sorted order.
fn broccoli_with(keeps_order: bool) -> Route {
    let mut items = Vec::new();
    Box::new(move |boxes, answer| {
        let item = |index: u32| {
            let [left, top, right, bottom] = edges(&boxes[index as usize]);
            ManySwappable((broccoli::rect(left, right, top, bottom), index))
        };
        if !keeps_order || items.is_empty() {
            items.clear();
            items.extend((0..boxes.len() as u32).map(item));
        } else {
            items.iter_mut().for_each(|old| *old = item(old.0.1));
        }
        broccoli::Tree::new(&mut items)
            .find_colliding_pairs(|one, other| answer.add_if_overlapping(boxes, one.0.1, other.0.1));
    })
}

pub fn bvh() -> Vec<Route> {
    vec![bvh_with(0.0, 1), bvh_with(0.0, 4), bvh_with(4.0, 1)]
}

/// Updates the leaves in place, and improves the tree once in `period` frames.
fn bvh_with(margin: f32, period: u32) -> Route {
    let (mut tree, mut workspace, mut frame) = (Bvh::new(), BvhWorkspace::default(), 0);
    Box::new(move |boxes, answer| {
        let leaves = boxes
            .iter()
            .map(edges)
            .map(|[left, top, right, bottom]| ParryAabb::new(Vector::new(left, top), Vector::new(right, bottom)));
        if frame == 0 {
            tree = Bvh::from_iter(BvhBuildStrategy::Binned, leaves.clone().enumerate());
        }
        for (leaf, index) in leaves.zip(0..) {
            tree.insert_or_update_partially(leaf, index, margin);
        }
        frame += 1;
        if frame % period == 0 {
            tree.optimize_incremental(&mut workspace);
        }
        tree.refit(&mut workspace);
        tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |first, second| {
            answer.add_if_overlapping(boxes, first, second);
        });
    })
}
