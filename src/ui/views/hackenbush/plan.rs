//! Where a bush's vertices and edges lie. Each vertex stands as high as its distance from the ground.

use crate::{
    engine::rules::hackenbush::{Edge, GROUND},
    ui::geometry::{Point, Rect, at, towards},
};

/// The least and the greatest distance between neighbouring vertices, in ems.
const CLOSEST: f32 = 2.9;
const FURTHEST: f32 = 9.0;

pub(super) struct Node {
    pub vertex: u32,
    pub level: u32,
    /// The index of the node that it is first reached from.
    pub parent: usize,
}

/// The vertices, by their distance from the ground, which comes first.
pub(super) fn tree(edges: &[Edge]) -> Vec<Node> {
    let mut nodes = vec![Node { vertex: GROUND, level: 0, parent: 0 }];
    let mut parent = 0;
    while let Some(&Node { vertex: from, level, .. }) = nodes.get(parent) {
        for vertex in
            edges.iter().filter(|edge| edge.contains(&from)).map(|edge| edge[0] ^ edge[1] ^ from)
        {
            if nodes.iter().all(|node| node.vertex != vertex) {
                nodes.push(Node { vertex, level: level + 1, parent });
            }
        }
        parent += 1;
    }
    nodes
}

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Stroke([Point; 4]);

impl Stroke {
    /// It bows out by about `bow`, to the left of the way that it goes.
    fn between(from: Point, to: Point, bow: f32) -> Self {
        let (x, y) = towards((0.0, 0.0), (to.1 - from.1, from.0 - to.0), bow * 4.0 / 3.0);
        let third = |near: Point, far: Point| {
            ((2.0 * near.0 + far.0) / 3.0 + x, (2.0 * near.1 + far.1) / 3.0 + y)
        };
        Self([from, third(from, to), third(to, from), to])
    }

    /// A loop that leans this far from the upright, as a slope.
    fn petal(root: Point, lean: f32, width: f32, length: f32) -> Self {
        let (x, y) = towards((0.0, 0.0), (lean, -1.0), length * 4.0 / 3.0);
        Self([
            root,
            (root.0 + x + width * y, root.1 + y - width * x),
            (root.0 + x - width * y, root.1 + y + width * x),
            root,
        ])
    }

    pub fn at(self, share: f32) -> Point {
        let rest = 1.0 - share;
        let weights = [
            rest * rest * rest,
            3.0 * rest * rest * share,
            3.0 * rest * share * share,
            share * share * share,
        ];
        self.0.iter().zip(weights).fold((0.0, 0.0), |sum, (point, weight)| {
            (sum.0 + weight * point.0, sum.1 + weight * point.1)
        })
    }

    pub fn data(self) -> String {
        let [from, first, second, to] = self.0.map(at);
        format!("M{from}C{first} {second} {to}")
    }
}

pub(super) struct Plan {
    pub bounds: Rect,
    pub ground: Rect,
    /// The distance between neighbours.
    pub pitch: f32,
    /// The position of each vertex except the ground.
    pub vertices: Vec<(u32, Point)>,
    pub strokes: Vec<Stroke>,
}

impl Plan {
    pub fn new(edges: &[Edge], area: Rect, em: f32) -> Self {
        let nodes = tree(edges);
        let alike = |a: &Edge, b: &Edge| a == b || *a == [b[1], b[0]];
        let count_of = |edge: Edge, among: &[Edge]| {
            among.iter().filter(|other| alike(other, &edge)).count() as f32
        };
        // Each node has a column for each leaf above it, and more for loops and repeated edges.
        let mut widths = vec![0.0_f32; nodes.len()];
        for (index, node) in nodes.iter().enumerate().skip(1).rev() {
            let crowd = count_of([node.vertex; 2], edges)
                .min(4.0)
                .max(count_of([node.vertex, nodes[node.parent].vertex], edges));
            widths[index] = widths[index].max(1.0).max(0.6 * crowd);
            widths[node.parent] += widths[index];
        }
        let columns = widths[0];
        let ground_loops = count_of([GROUND; 2], edges);
        let has_loop = |node: &Node| count_of([node.vertex; 2], edges) > 0.0;
        let levels = nodes
            .iter()
            .map(|node| node.level as f32 + if has_loop(node) { 0.8 } else { 0.45 })
            .fold(1.45, f32::max);
        let all_columns = columns + ground_loops + 0.8;
        let soil = 1.7 * em;
        let rise = ((area.height - soil) / levels).min(FURTHEST * em).max(CLOSEST * em);
        let spread = (area.width / all_columns).min(1.3 * rise).max(CLOSEST * em);
        let rise = rise.min(1.8 * spread);
        let bounds = area.holding((all_columns * spread).max(area.width), levels * rise + soil);
        let ground = Rect { y: bounds.bottom() - soil, height: soil, ..bounds };
        let point = |column: f32, level: u32| {
            (
                bounds.centre().0 + (column - (columns + ground_loops) / 2.0) * spread,
                ground.y - level as f32 * rise,
            )
        };
        // The next free column above each node.
        let mut free = vec![0.0; nodes.len()];
        let mut vertices = Vec::new();
        for (index, node) in nodes.iter().enumerate().skip(1) {
            let above: f32 = (index + 1..nodes.len())
                .filter(|&child| nodes[child].parent == index)
                .map(|child| widths[child])
                .sum();
            let middle = free[node.parent] + widths[index] / 2.0;
            vertices.push((node.vertex, point(middle, node.level)));
            free[index] = middle - above / 2.0;
            free[node.parent] += widths[index];
        }
        let pitch = spread.min(rise);
        let find =
            |vertex: u32| vertices.iter().find(|known| known.0 == vertex).map(|known| known.1);
        let stroke = |(index, &edge): (usize, &Edge)| {
            let (nth, count) = (count_of(edge, &edges[..index]), count_of(edge, edges));
            let offset = nth - (count - 1.0) / 2.0;
            match (find(edge[0].min(edge[1])), find(edge[0].max(edge[1]))) {
                (_, None) => Stroke::petal(point(columns + nth + 0.5, 0), 0.0, 0.8, 0.7 * pitch),
                (None, Some(top)) => {
                    Stroke::between((top.0, ground.y), top, 0.58 * offset * spread)
                }
                (Some(root), _) if edge[0] == edge[1] => {
                    // A loop that would stand upright leans, as an edge may grow there.
                    let lean = (offset + 0.5 * (count % 2.0)) * 3.6 / (count + 1.0);
                    Stroke::petal(
                        root,
                        lean * (1.0 + lean * lean),
                        (1.6 / count).min(0.6),
                        0.68 * pitch,
                    )
                }
                (Some(from), Some(to)) => {
                    let is_between = |(_, point): &(u32, Point)| {
                        point.1 == from.1 && (point.0 - from.0) * (point.0 - to.0) < 0.0
                    };
                    let arch = if from.1 == to.1 && vertices.iter().any(is_between) {
                        0.38 * rise * (to.0 - from.0).signum()
                    } else {
                        0.0
                    };
                    Stroke::between(from, to, arch + 0.58 * offset * pitch)
                }
            }
        };
        Self {
            bounds,
            ground,
            pitch,
            strokes: edges.iter().enumerate().map(stroke).collect(),
            vertices,
        }
    }
}
