//! Lays an acyclic graph out in layers, so that every arrow leads to a lower one.

/// Sweeps that put each vertex near its neighbours, which undoes most crossings.
const SWEEPS: usize = 4;
/// The bends that an arrow tries in turn to get round vertices, and how near to one it may pass.
const BENDS: [f32; 9] = [0.0, 0.9, -0.9, 1.3, -1.3, 1.9, -1.9, 2.6, -2.6];
const CLEARANCE: f32 = 0.42;

/// Horizontal positions are measured from the middle, in units of the spacing between a layer's
/// vertices.
pub struct Layers {
    /// Each vertex's place across, and its layer. Layer 0 has those with no arrow out.
    pub vertices: Vec<(f32, usize)>,
    /// For each arrow, the horizontal offset of its control point from its midpoint.
    pub bends: Vec<f32>,
    pub count: usize,
    /// The smallest and the largest horizontal position of anything in the layout.
    pub span: (f32, f32),
}

impl Layers {
    pub fn new(count: usize, arrows: &[[usize; 2]]) -> Self {
        let mut heights = vec![0; count];
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for &[from, to] in arrows {
                is_settled &= heights[from] > heights[to];
                heights[from] = heights[from].max(heights[to] + 1);
            }
        }
        let mut layers = vec![Vec::new(); heights.iter().max().map_or(0, |top| top + 1)];
        heights.iter().enumerate().for_each(|(vertex, &height)| layers[height].push(vertex));
        let vertices: Vec<(f32, usize)> =
            across(&layers, arrows, count).into_iter().zip(heights).collect();
        let bends: Vec<f32> = arrows
            .iter()
            .map(|ends| bend(ends.map(|end| vertices[end]), &layers, &vertices))
            .collect();
        let peaks = arrows
            .iter()
            .zip(&bends)
            .map(|(&[from, to], bend)| (vertices[from].0 + vertices[to].0 + bend) / 2.0);
        let edges = vertices
            .iter()
            .flat_map(|vertex| [vertex.0 - 0.5, vertex.0 + 0.5])
            .chain(peaks.flat_map(|peak| [peak - 0.1, peak + 0.1]));
        let span = edges
            .fold((0.0, 0.0), |(least, most): (f32, f32), edge| (least.min(edge), most.max(edge)));
        Self { vertices, bends, count: layers.len(), span }
    }

    pub fn width(&self) -> f32 {
        self.span.1 - self.span.0
    }
}

/// Each vertex's place across.
fn across(layers: &[Vec<usize>], arrows: &[[usize; 2]], count: usize) -> Vec<f32> {
    let (mut places, mut neighbours) = (vec![0.0; count], vec![Vec::new(); count]);
    for &[from, to] in arrows {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    for layer in (0..SWEEPS).flat_map(|_| layers.iter().rev().chain(layers)) {
        let key = |&vertex: &usize| {
            let mean = neighbours[vertex].iter().map(|&other| places[other]).sum::<f32>()
                / neighbours[vertex].len().max(1) as f32;
            (((mean + count as f32) * 64.0) as u32) << 10 | vertex as u32
        };
        let mut order: Vec<u32> = layer.iter().map(key).collect();
        order.sort_unstable();
        for (nth, key) in order.iter().enumerate() {
            places[*key as usize % 1024] = nth as f32 - (layer.len() - 1) as f32 / 2.0;
        }
    }
    places
}

/// The gentlest bend that passes through the fewest vertices.
fn bend(
    [(start, top), (end, bottom)]: [(f32, usize); 2],
    layers: &[Vec<usize>],
    vertices: &[(f32, usize)],
) -> f32 {
    let hits = |bend: f32| {
        let is_hit = |layer: &usize| {
            let share = (top - layer) as f32 / (top - bottom) as f32;
            let passing = start + share * (end - start) + 2.0 * share * (1.0 - share) * bend;
            layers[*layer].iter().any(|&vertex| (vertices[vertex].0 - passing).abs() < CLEARANCE)
        };
        (bottom + 1..top).filter(is_hit).count()
    };
    // Outward bends are tried first, because there is most room there. Arrows on the axis alternate
    // sides by layer.
    let outwards =
        if start + end < 0.0 || (start + end == 0.0 && top % 2 == 0) { -1.0 } else { 1.0 };
    BENDS.into_iter().map(|bend| bend * outwards).min_by_key(|&bend| hits(bend)).unwrap_or(0.0)
}
