//! Green Hackenbush: cut an edge, and whatever is no longer joined to the ground falls.
//!
//! A state is the two ends of each edge in turn, or a lone 0 if there is none. Vertex 0 is the ground.
//! A choice is the index of the edge that is cut.

use super::{
    Abilities, Dealer, Equivalence, Game, Listing, Moves, Pool, Presentation, Rules, Spelling,
    Surface,
};
use crate::{
    engine::{Choice, Error, Remains, State, limits, syntax::excerpt},
    text::message,
};

pub(super) const LISTING: Listing = Listing {
    name: "hackenbush",
    second_word: "",
    example: None,
    picture: &[0, 1, 1, 2, 1, 3, 0, 4, 0, 5, 4, 5, 5, 6],
    save_version: 2,
    presentation: Presentation::Hackenbush,
    make: |_| Ok(Rules::hackenbush()),
};

pub(crate) const GROUND: u32 = 0;
/// The edges in a deal, when that is not set.
const USUAL_EDGES: u32 = 9;

impl Rules {
    /// Green Hackenbush. Its numbers are the two ends of each edge in turn, and make one part. Vertex 0
    /// is the ground, and a lone 0 has no edge.
    pub fn hackenbush() -> Self {
        Self::of(Hackenbush)
    }
}

pub(crate) type Edge = [u32; 2];

pub(crate) fn edges(state: &[u32]) -> &[Edge] {
    state.as_chunks().0
}

pub(crate) fn state(edges: &[Edge]) -> State {
    if edges.is_empty() { State::One(GROUND) } else { edges.as_flattened().into() }
}

/// How the search from the ground classifies an edge.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Role {
    Fallen,
    /// It is a loop, or lies on a cycle.
    InCycle,
    /// It is the only link from the vertex `top` to the ground. Together with everything above it,
    /// it equals a stalk of length `value`.
    Stem {
        top: u32,
        value: u32,
    },
}

/// A depth-first walk, which applies the fusion and colon principles as it comes back down.
pub(crate) struct BushAnalysis<'a> {
    edges: &'a [Edge],
    /// Each end of each edge, as the vertex in the high bits and the edge in the low byte, ascending.
    ends: Vec<u32>,
    /// The depth of each vertex that has been reached, stored at the index of the vertex's first
    /// entry in `ends`.
    depths: Vec<Option<u32>>,
    pub roles: Vec<Role>,
    /// An edge from the ground into each separate bush, and that bush's value.
    pub bushes: Vec<(usize, u32)>,
}

impl<'a> BushAnalysis<'a> {
    /// Surveys the graph, leaving out the edge with the index `cut`.
    pub fn new(edges: &'a [Edge], cut: Option<usize>) -> Self {
        let standing = edges.iter().enumerate().filter(|edge| Some(edge.0) != cut);
        let mut ends: Vec<u32> =
            standing.flat_map(|(index, edge)| edge.map(|end| end << 8 | index as u32)).collect();
        ends.sort_unstable();
        let depths = vec![None; ends.len() + 1];
        let roles = vec![Role::Fallen; edges.len()];
        let mut survey = Self { edges, ends, depths, roles, bushes: Vec::new() };
        survey.climb(GROUND, 0);
        survey
    }

    fn first_end(&self, vertex: u32) -> usize {
        self.ends.partition_point(|end| end >> 8 < vertex)
    }

    /// Visits `vertex`. Returns the value of everything that is first reached from it, and the
    /// least depth that an edge from there leads back to.
    fn climb(&mut self, vertex: u32, depth: u32) -> (u32, u32) {
        let first = self.first_end(vertex);
        let mut sum = 0;
        let mut lowest = depth;
        self.depths[first] = Some(depth);
        for place in first..self.first_end(vertex + 1) {
            let edge = self.ends[place] as usize & 0xff;
            if self.roles[edge] != Role::Fallen {
                continue;
            }
            self.roles[edge] = Role::InCycle;
            let top = self.edges[edge][0] ^ self.edges[edge][1] ^ vertex;
            let (above, back) = self.depths[self.first_end(top)]
                .map_or_else(|| self.climb(top, depth + 1), |reached| (0, reached));
            // An edge of a cycle is fused into a loop, which is worth one edge beside what stood on it.
            let value = if back > depth { above + 1 } else { above ^ 1 };
            if back > depth {
                self.roles[edge] = Role::Stem { top, value };
            }
            self.bushes.extend((depth == 0).then_some((edge, value)));
            sum ^= value;
            lowest = lowest.min(back);
        }
        (sum, lowest)
    }

    /// The indices of the edges that have not fallen.
    pub fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&edge| self.roles[edge] != Role::Fallen)
    }
}

struct Hackenbush;

impl Spelling for Hackenbush {
    /// A chain such as `0-1-2` is two edges.
    fn read(&self, text: &str) -> Result<Vec<u32>, Error> {
        let closed = text.replace(" - ", "-").replace("--", "-");
        let mut ends = Vec::new();
        let chains: Vec<&str> = closed
            .split([' ', ',', ';', '(', ')', '[', ']', '{', '}'])
            .filter(|chain| !matches!(*chain, "" | "and"))
            .collect();
        if chains == ["0"] {
            return Ok(vec![GROUND]);
        }
        for chain in chains {
            let vertex = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
            match chain.split('-').map(vertex).collect::<Option<Vec<u32>>>() {
                Some(vertices) if vertices.len() > 1 => ends.extend(vertices.windows(2).flatten()),
                _ => {
                    return Err(Error::bad_numbers(message!(
                        "game.hackenbush.bad-edge",
                        text = excerpt(chain)
                    )));
                }
            }
        }
        Ok(ends)
    }

    fn write(&self, ends: &[u32]) -> String {
        match edges(ends) {
            [] => GROUND.to_string(),
            edges => {
                edges.iter().map(|[from, to]| format!("{from}-{to}")).collect::<Vec<_>>().join(" ")
            }
        }
    }
}

impl Game for Hackenbush {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn read(&self, ends: &[u32]) -> Result<Vec<State>, Error> {
        let edges = edges(ends);
        if let Some(vertex) = ends.iter().find(|&&vertex| vertex > limits::HEAP) {
            return Err(Error::TooLarge(vertex.to_string()));
        }
        if edges.len() > limits::EDGES as usize || *state(edges) != *ends {
            return Err(Error::bad_numbers(message!(
                "game.hackenbush.limit",
                limit = limits::EDGES
            )));
        }
        match BushAnalysis::new(edges, None).roles.iter().position(|&role| role == Role::Fallen) {
            Some(floating) => Err(Error::bad_numbers(message!(
                "game.hackenbush.floating",
                edge = self.write(&edges[floating])
            ))),
            None => Ok(vec![state(edges)]),
        }
    }

    fn moves(&self, ends: &State) -> Moves {
        Moves::Listed((0..self.tokens(ends)).map(|edge| Choice(edge, 0)).collect())
    }

    fn after(&self, ends: &State, Choice(cut, _): Choice) -> Remains {
        let edges = edges(ends);
        (
            state(
                &BushAnalysis::new(edges, Some(cut as usize))
                    .standing()
                    .map(|edge| edges[edge])
                    .collect::<Vec<_>>(),
            ),
            None,
        )
    }

    fn can_move(&self, ends: &State) -> bool {
        self.tokens(ends) > 0
    }

    fn tokens(&self, ends: &State) -> u32 {
        edges(ends).len() as u32
    }

    fn value(&self, ends: &State) -> Option<u32> {
        Some(BushAnalysis::new(edges(ends), None).bushes.iter().fold(0, |sum, bush| sum ^ bush.1))
    }

    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool> {
        let size = size.unwrap_or(USUAL_EDGES.max(2 * counters)).min(limits::EDGES);
        Some(Pool::of_size(size, counters.min(size)))
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Own]
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            spelling: Some(self),
            equivalence: Some(self),
            dealer: Some(self),
            ..Abilities::default()
        }
    }
}

impl Equivalence for Hackenbush {
    /// Neither the order of the edges matters, nor which end comes first.
    fn canonical_state(&self, ends: &State) -> State {
        let mut packed: Vec<u32> =
            edges(ends).iter().map(|&[from, to]| from.min(to) << 16 | from.max(to)).collect();
        packed.sort_unstable();
        state(&packed.iter().map(|edge| [edge >> 16, edge & 0xffff]).collect::<Vec<_>>())
    }
}

impl Dealer for Hackenbush {
    /// Deals `picks` edges that stand on the ground. Each further edge either joins two
    /// neighbouring branches into a cycle, or grows a new branch.
    fn deal(&self, pool: &Pool, below: &mut dyn FnMut(usize) -> usize) -> Vec<State> {
        let mut tree: Vec<Edge> = (1..=pool.picks).map(|top| [GROUND, top]).collect();
        let mut ties: Vec<Edge> = Vec::new();
        for _ in pool.picks..pool.size {
            let [foot, top] = tree[below(tree.len())];
            let neighbour = tree
                .iter()
                .find(|edge| edge[0] == foot && edge[1] > top)
                .map(|edge| [top, edge[1]]);
            match neighbour.filter(|tie| !ties.contains(tie) && below(2) == 0) {
                Some(tie) => ties.push(tie),
                None => tree.push([top, tree.len() as u32 + 1]),
            }
        }
        vec![state(&[tree, ties].concat())]
    }

    fn deal_limits(&self) -> [u32; 2] {
        [limits::EDGES, limits::COUNTERS]
    }

    fn measure(&self, ends: &State) -> Option<[u32; 2]> {
        Some([
            self.tokens(ends),
            edges(ends).iter().filter(|edge| edge.contains(&GROUND)).count() as u32,
        ])
    }
}
