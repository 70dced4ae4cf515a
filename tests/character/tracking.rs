//! Enter, stay and exit events.

use sweepkit::TriggerEvent::{Enter, Exit, Stay};
use sweepkit::{Error, Obstacle, TriggerTracker};

use crate::crossing::bounced;
use crate::support::{Form, TestScalar, cases, random_source};

for_every_scalar!(tracks_a_mover_through_zones, full_tracker_is_unchanged_by_a_mover);

fn tracks_a_mover_through_zones<S: TestScalar>() {
    for form in Form::all() {
        let zone = |id, x| Obstacle::new(id, form.aabb::<S>([x, 0.0], [x + 4.0, 8.0]));
        let zones = [zone('c', 30.0), zone('b', 12.0), zone('a', 2.0)];
        let mut tracker = TriggerTracker::<char, 3>::new();
        let mut events = |stride, zones: &[_]| {
            let mover = bounced::<S>(form, [stride, 0.0]);
            mover.track(zones, &mut tracker).unwrap().collect::<Vec<_>>()
        };
        assert_eq!(events(0.0, &zones), [('a', Enter)]);
        assert_eq!(events(4.0, &zones), [('a', Stay)]);
        assert_eq!(events(28.0, &zones), [('a', Exit), ('b', Enter), ('b', Exit), ('c', Enter)]);
        assert_eq!(events(28.0, &[]), [('c', Exit)]);
        let passing = zone('d', 40.0).moving(form.vector([-38.0, 0.0]));
        assert_eq!(events(0.0, &[passing]), [('d', Enter)]);
    }
}

fn full_tracker_is_unchanged_by_a_mover<S: TestScalar>() {
    for form in Form::all() {
        let zones = [2.0, 20.0].map(|x| form.aabb::<S>([x, 0.0], [x + 4.0, 8.0]));
        let mut tracker = TriggerTracker::<usize, 1>::new();
        assert_eq!(bounced::<S>(form, [0.0, 0.0]).track(&zones, &mut tracker).unwrap().count(), 1);
        let before = tracker.clone();
        let result = bounced::<S>(form, [30.0, 0.0]).track(&zones, &mut tracker);
        assert_eq!((result.err(), tracker), (Some(Error::Full), before));
    }
}

#[test]
fn tracker_agrees_with_a_plain_list() {
    let mut random = random_source();
    let (mut tracker, mut was_in) = (TriggerTracker::<u8, 4>::new(), Vec::new());
    for _ in 0..cases(5000) {
        let [crossed, inside] = [(); 2].map(|()| (0..random.u8(..5)).map(|_| random.u8(..7)).collect::<Vec<_>>());
        let mut touched = Vec::new();
        for &id in crossed.iter().chain(&inside) {
            touched.extend(Some(id).filter(|id| !touched.contains(id)));
        }
        let before = tracker.clone();
        let events = tracker.update(crossed, inside.clone()).map(Vec::from_iter);
        if touched.len() > 4 {
            assert_eq!((events, &tracker), (Err(Error::Full), &before));
            continue;
        }
        let old = was_in.iter().map(|&id| (id, if inside.contains(&id) { Stay } else { Exit }));
        let mut expected: Vec<_> = old.collect();
        touched.retain(|id| !was_in.contains(id));
        for &id in &touched {
            expected.push((id, Enter));
            expected.extend((!inside.contains(&id)).then_some((id, Exit)));
        }
        assert_eq!(events, Ok(expected));
        was_in.extend(touched);
        was_in.retain(|id| inside.contains(id));
        assert!((0..7).all(|id| tracker.contains(id) == was_in.contains(&id)));
    }
}

#[test]
fn tiles_that_share_an_id_are_one_trigger() {
    use sweepkit::{Aabb, Cell, Mover, TileMap, vec2};
    let name = |cell: Cell| if cell.x < 4 { "water" } else { "weed" };
    let lake = TileMap::shaped(vec2(0, 0), vec2(16, 16), |cell, bounds| Some(Obstacle::new(name(cell), bounds)));
    let swimmer = Mover::new(Aabb::new(vec2(90, 10), vec2(12, 24)), vec2(-80, 0)).run(&[] as &[Aabb<i32>], |_| {});
    let events = swimmer.track(&lake, &mut TriggerTracker::<_, 2>::new()).unwrap();
    assert!(events.eq([("weed", Enter), ("weed", Exit), ("water", Enter)]));
    assert_eq!(swimmer.track(&lake, &mut TriggerTracker::<_, 1>::new()).err(), Some(Error::Full));
}

#[test]
fn staying_in_many_triggers_takes_few_comparisons_each() {
    #[derive(Clone, Copy)]
    struct Counted<'a>(usize, &'a std::cell::Cell<usize>);
    impl PartialEq for Counted<'_> {
        fn eq(&self, other: &Self) -> bool {
            self.1.set(self.1.get() + 1);
            self.0 == other.0
        }
    }
    let (comparisons, area) =
        (std::cell::Cell::new(0), sweepkit::Aabb::new(sweepkit::vec2(0, 0), sweepkit::vec2(9, 9)));
    let lakes: Vec<_> = (0..500).map(|index| sweepkit::Obstacle::new(Counted(index, &comparisons), area)).collect();
    let (swimmer, mut tracker) = (sweepkit::Mover::new(area, sweepkit::vec2(0, 0)), TriggerTracker::<_, 500>::new());
    assert_eq!(swimmer.track(&lakes[..], &mut tracker).unwrap().count(), 500);
    comparisons.set(0);
    let events = swimmer.track(&lakes[..], &mut tracker).unwrap();
    assert_eq!(events.filter(|(_, event)| *event == sweepkit::TriggerEvent::Stay).count(), 500);
    assert!(comparisons.get() <= 6 * 500, "{comparisons:?}");
}
