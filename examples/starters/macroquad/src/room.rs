//! Reads a room from a Tiled map.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sweepkit::{Aabb, Circle, Either, Geometry, Slope, Vec2, vec2};
use tiled::{ChunkData, Layer, LayerTile, LayerType, ObjectData, ObjectShape, Orientation, TileLayer};

pub type Wall = Either<Slope<f32>, Circle<f32>>;

#[derive(Debug, Default)]
pub struct Room {
    pub walls: Vec<Wall>,
    /// The name and the middle of each object.
    pub marks: Vec<(String, Vec2<f32>)>,
}

impl Room {
    pub fn load(path: &str) -> Result<Self, String> {
        let map =
            tiled::Loader::new().load_tmx_map(path).map_err(|error| format!("it is no good .tmx map: {error}"))?;
        if map.orientation != Orientation::Orthogonal {
            return Err(format!("it is {}, and must be orthogonal", map.orientation));
        }
        let mut room = Self::default();
        map.layers().try_for_each(|layer| room.add_layer(layer, Vec2::ZERO))?;
        if room.walls.is_empty() { Err("none of its tiles has a collision shape".into()) } else { Ok(room) }
    }

    fn add_layer(&mut self, layer: Layer, origin: Vec2<f32>) -> Result<(), String> {
        let (origin, map) = (origin + vec2(layer.offset_x, layer.offset_y), layer.map());
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().try_for_each(|layer| self.add_layer(layer, origin))?,
            LayerType::Objects(objects) => self.marks.extend(objects.objects().map(|object| {
                // An object that shows a tile is placed by its bottom edge.
                let area = bounds_of(&corners(&object));
                let lift = vec2(0.0, if object.tile_data().is_some() { area.size.y } else { 0.0 });
                (object.name.clone(), origin + area.center() - lift)
            })),
            LayerType::Tiles(tiles) => {
                let cells = cells(&tiles);
                // `tiled` does not count a layer's cells, and panics at the first that is missing.
                catch_unwind(AssertUnwindSafe(|| cells.last().map(|&(y, x)| tiles.get_tile(x, y))))
                    .map_err(|_| format!("the layer `{}` has too few cells", layer.name))?;
                for (y, x) in cells {
                    let bottom_left = vec2(x * map.tile_width as i32, (y + 1) * map.tile_height as i32);
                    let Some(tile) = tiles.get_tile(x, y) else { continue };
                    let name =
                        || format!("tile {} of `{}`, at column {x} and row {y},", tile.id(), tile.get_tileset().name);
                    let walls = walls_of(tile, origin + bottom_left.map(|part| part as f32));
                    self.walls.extend(walls.map_err(|fault| format!("{} {fault}", name()))?);
                }
            }
            LayerType::Image(_) => {}
        }
        Ok(())
    }
}

/// The row and column of each cell, row by row. An infinite layer comes in chunks, in no order.
fn cells(layer: &TileLayer) -> Vec<(i32, i32)> {
    let block = |left: i32, top: i32, width: u32, height: u32| {
        (top..top + height as i32).flat_map(move |y| (left..left + width as i32).map(move |x| (y, x)))
    };
    let (width, height) = (ChunkData::WIDTH, ChunkData::HEIGHT);
    let mut cells: Vec<_> = match layer {
        TileLayer::Finite(layer) => block(0, 0, layer.width(), layer.height()).collect(),
        TileLayer::Infinite(layer) => {
            layer.chunks().flat_map(|((x, y), _)| block(x * width as i32, y * height as i32, width, height)).collect()
        }
    };
    cells.sort_unstable();
    cells
}

fn walls_of(tile: LayerTile, bottom_left: Vec2<f32>) -> Result<Vec<Wall>, &'static str> {
    let (data, set) = (tile.get_tile().ok_or("is not in that tileset")?, tile.get_tileset());
    let size =
        data.image.as_ref().map_or(vec2(set.tile_width as i32, set.tile_height as i32), |it| vec2(it.width, it.height));
    let corner = bottom_left + vec2(set.offset_x, set.offset_y - size.y).map(|part| part as f32);
    let cell = Aabb::new(corner, size.map(|part| part as f32));
    let wall_of = |object: &ObjectData| {
        let points: Vec<_> = corners(object).into_iter().map(|point| corner + point.map(f32::round)).collect();
        cell.validate().and(bounds_of(&points).validate()).map_err(|_| "has a shape that is too far away")?;
        let flipped = |slope: Slope<f32>| slope.flipped(cell, tile.flip_h, tile.flip_v, tile.flip_d);
        match object.shape {
            _ if tile.flip_d && size.x != size.y => Err("is rotated, but is not square"),
            ObjectShape::Ellipse { width, height } if width.round() == height.round() => {
                let center = flipped(bounds_of(&points).into()).bounds().center();
                Ok(Either::Second(Circle::new(center, width.abs().round() / 2.0)))
            }
            ObjectShape::Ellipse { .. } => Err("has an ellipse that is not a circle"),
            ObjectShape::Rect { .. } | ObjectShape::Polygon { .. } => slope_of(&points)
                .map(|slope| Either::First(flipped(slope)))
                .ok_or("has a polygon that is neither a rectangle nor one with a corner cut off"),
            _ => Err("has a shape that is no rectangle, circle or polygon"),
        }
    };
    data.collision.iter().flat_map(|shapes| shapes.object_data()).map(wall_of).collect()
}

/// The corners of an object, after its own rotation.
fn corners(object: &ObjectData) -> Vec<Vec2<f32>> {
    let points = match object.shape {
        ObjectShape::Polygon { ref points } if !points.is_empty() => points.clone(),
        ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => {
            vec![(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]
        }
        _ => vec![(0.0, 0.0)],
    };
    let (sine, cosine) = object.rotation.to_radians().sin_cos();
    points.into_iter().map(|(x, y)| vec2(object.x + x * cosine - y * sine, object.y + x * sine + y * cosine)).collect()
}

fn bounds_of(points: &[Vec2<f32>]) -> Aabb<f32> {
    let extreme =
        |pick: fn(f32, f32) -> f32| points.iter().fold(points[0], |a, b| vec2(pick(a.x, b.x), pick(a.y, b.y)));
    Aabb::new(extreme(f32::min), extreme(f32::max) - extreme(f32::min))
}

/// The slope that has these corners, if there is one. It then has the same area as they enclose.
fn slope_of(points: &[Vec2<f32>]) -> Option<Slope<f32>> {
    let bounds = bounds_of(points);
    let points: Vec<_> = points.iter().map(|&point| point - bounds.position).collect();
    let edges = || points.iter().zip(points.iter().cycle().skip(1));
    let doubled_area: f32 = edges().map(|(from, to)| from.x * to.y - from.y * to.x).sum();
    let slanted = edges().find(|(from, to)| from.x != to.x && from.y != to.y);
    let cut = slanted.map_or(Vec2::ZERO, |(&from, &to)| to - from);
    if doubled_area.abs() + (cut.x * cut.y).abs() != 2.0 * bounds.size.x * bounds.size.y {
        return None;
    }
    let Some((from, _)) = slanted else { return Some(bounds.into()) };
    let [left, right] = [0.0, bounds.size.x].map(|x| from.y + (x - from.x) * cut.y / cut.x);
    // Corners that go clockwise have the inside on their right.
    let is_floor = (cut.x > 0.0) == (doubled_area > 0.0);
    Some(if is_floor {
        Slope::floor(bounds, bounds.size.y - left, bounds.size.y - right)
    } else {
        Slope::ceiling(bounds, left, right)
    })
}
