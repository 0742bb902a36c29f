//! Tokens on a directed graph with no cycle. A move takes one token along one arrow.
//!
//! The graph is the rules. A state is a token's vertex, and a choice the vertex that it goes to.
//! Vertices are numbered in the order in which the notation first names them.

use super::{
    Abilities, Dealer, Game, Listing, Moves, Parameters, Pieces, Pool, Presentation, Rules,
    Spelling, Square, Surface,
};
use crate::{
    engine::{
        Choice, Error, Remains, State, limits, mex,
        notation::{self},
        syntax,
        syntax::excerpt,
    },
    text::{Text, message},
};

pub(super) const LISTING: Listing = Listing {
    name: "graph",
    second_word: "",
    example: Some("a>b, a>c, b>d, b>e, c>e, c>g, d>f, e>f, e>g, f>g"),
    picture: &[0, 4],
    save_version: 2,
    presentation: Presentation::Graph,
    make: |arrows| Ok(Rules::of(Graph::read(arrows.unwrap_or(""))?)),
};

/// Characters in a vertex's name.
const LONGEST_NAME: usize = 12;

impl Rules {
    /// The game on the graph with these arrows, each from one named vertex to another. Its numbers are
    /// the tokens' vertices, counted from 0 in the order in which they are first named.
    ///
    /// # Errors
    /// [`Error::BadRules`] if there is a cycle or a bad name, or past [`limits::VERTICES`] or [`limits::ARROWS`].
    pub fn graph(arrows: &[(&str, &str)]) -> Result<Self, Error> {
        Graph::with_arrows(arrows).map(Self::of).map_err(Error::into_public)
    }
}

#[derive(Default)]
struct Graph {
    names: Vec<String>,
    arrows: Vec<[u32; 2]>,
    values: Vec<u32>,
    /// The most moves that a token on each vertex can make.
    heights: Vec<u32>,
}

fn bad<T>(sentence: Text) -> Result<T, Error> {
    Err(Error::bad_rules(sentence))
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Refuses `1 2, 2 3`, `a to b` and `1,2; 2,3`, which are meant as arrows but have none. The text has
/// spaces round each `>`.
fn check_for_missing_arrows(text: &str) -> Result<(), Error> {
    let missing = |text: &str| bad(message!("game.graph.no-arrow", text = excerpt(text.trim())));
    for group in text.split([',', ';']) {
        let words: Vec<&str> = group.split_whitespace().collect();
        if words.len() > 1 && !words[..2].contains(&">") {
            return missing(&words.join(" "));
        }
    }
    let names: Vec<&str> = text.split([' ', ',', ';']).filter(|name| !name.is_empty()).collect();
    let has_pairs = text.contains(',') && text.contains(';');
    let repeats_a_name = || {
        (1..names.len().min(limits::VERTICES)).any(|index| names[..index].contains(&names[index]))
    };
    if !text.contains('>') && (has_pairs || repeats_a_name()) {
        return missing(text);
    }
    Ok(())
}

impl Graph {
    fn with_arrows(arrows: &[(&str, &str)]) -> Result<Self, Error> {
        let mut graph = Self::default();
        for (from, to) in arrows {
            let ends = [graph.vertex(&syntax::fold(from))?, graph.vertex(&syntax::fold(to))?];
            graph.join(ends)?;
        }
        graph.solved()
    }

    /// Reads chains such as `a>b>c`. Vertices with no arrow must be listed first, because `a>b, c`
    /// could be meant as arrows from `a` to both `b` and `c`.
    fn read(text: &str) -> Result<Self, Error> {
        let spaced = ["-->", "->", "=>", "→", "⟶"]
            .iter()
            .fold(text.into(), |text: String, arrow| text.replace(arrow, ">"))
            .replace('>', " > ");
        check_for_missing_arrows(&spaced)?;
        let words: Vec<&str> =
            spaced.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect();
        let mut graph = Self::default();
        let mut alone = 0;
        for chain in words.chunk_by(|a, b| *a == ">" || *b == ">") {
            let names: Vec<&str> = chain.iter().step_by(2).copied().collect();
            if chain.len().is_multiple_of(2)
                || names.contains(&">")
                || chain.iter().skip(1).step_by(2).any(|&word| word != ">")
            {
                return bad(message!("game.graph.loose-arrow", text = excerpt(&chain.concat())));
            }
            let vertices =
                names.iter().map(|name| graph.vertex(name)).collect::<Result<Vec<_>, _>>()?;
            if chain.len() == 1 && graph.arrows.is_empty() {
                alone = graph.names.len() as u32;
            } else if let Some(&lone) =
                vertices.iter().find(|&&vertex| chain.len() == 1 || vertex < alone)
            {
                return bad(message!("game.graph.lone-vertex", name = &graph.names[lone as usize]));
            }
            vertices.windows(2).try_for_each(|ends| graph.join([ends[0], ends[1]]))?;
        }
        graph.solved()
    }

    fn find(&self, name: &str) -> Option<u32> {
        self.names.iter().position(|known| known == name).map(|vertex| vertex as u32)
    }

    /// The number of the vertex with this name, which is added if it is new.
    fn vertex(&mut self, name: &str) -> Result<u32, Error> {
        if let Some(known) = self.find(name) {
            return Ok(known);
        }
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || !name.chars().all(is_in_a_name) {
            return bad(message!(
                "game.graph.bad-name",
                name = excerpt(name),
                limit = LONGEST_NAME
            ));
        }
        if notation::is_reserved(name) {
            return bad(message!("game.graph.reserved", name = name));
        }
        self.names.push(name.into());
        self.check_size().map(|()| self.names.len() as u32 - 1)
    }

    fn join(&mut self, ends: [u32; 2]) -> Result<(), Error> {
        if !self.arrows.contains(&ends) {
            self.arrows.push(ends);
        }
        self.check_size()
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.names.len() > limits::VERTICES || self.arrows.len() > limits::ARROWS {
            return bad(message!(
                "game.graph.limit",
                vertices = limits::VERTICES,
                arrows = limits::ARROWS
            ));
        }
        Ok(())
    }

    fn followers(&self, vertex: u32) -> impl Iterator<Item = u32> {
        self.arrows.iter().filter(move |arrow| arrow[0] == vertex).map(|arrow| arrow[1])
    }

    fn solved(mut self) -> Result<Self, Error> {
        if self.names.is_empty() {
            return bad(message!("game.graph.blank"));
        }
        let mut known = vec![None; self.names.len()];
        for vertex in 0..self.names.len() as u32 {
            let (value, height) = self.solve(vertex, &mut Vec::new(), &mut known)?;
            self.values.push(value);
            self.heights.push(height);
        }
        Ok(self)
    }

    /// Computes the Grundy value and the height of a vertex. `path` holds the vertices that led to
    /// it, so that a cycle can be reported.
    fn solve(
        &self,
        vertex: u32,
        path: &mut Vec<u32>,
        known: &mut [Option<(u32, u32)>],
    ) -> Result<(u32, u32), Error> {
        if let Some(solved) = known[vertex as usize] {
            return Ok(solved);
        }
        let repeated = path.iter().position(|&earlier| earlier == vertex);
        path.push(vertex);
        if let Some(first) = repeated {
            let names: Vec<&str> =
                path[first..].iter().map(|&vertex| self.names[vertex as usize].as_str()).collect();
            return bad(message!("game.graph.cycle", cycle = names.join(" → ")));
        }
        let mut values = Vec::new();
        let mut height = 0;
        for follower in self.followers(vertex) {
            let (value, below) = self.solve(follower, path, known)?;
            values.push(value);
            height = height.max(below + 1);
        }
        path.pop();
        Ok(*known[vertex as usize].insert((mex(&values), height)))
    }
}

impl Spelling for Graph {
    fn read(&self, text: &str) -> Result<Vec<u32>, Error> {
        let names = text.split([' ', ',', ';', '+', '&', '(', ')', '[', ']', '{', '}']);
        let vertex = |name| {
            self.find(name).map_or_else(
                || Err(Error::bad_numbers(message!("game.graph.no-vertex", name = excerpt(name)))),
                Ok,
            )
        };
        names.filter(|&name| !matches!(name, "" | "and")).map(vertex).collect()
    }

    fn write(&self, vertices: &[u32]) -> String {
        vertices
            .iter()
            .map(|&vertex| self.place((vertex, 0)).unwrap_or("?"))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Game for Graph {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn read(&self, vertices: &[u32]) -> Result<Vec<State>, Error> {
        let token = |&vertex: &u32| {
            self.lone((vertex, 0)).map_or_else(
                || Err(Error::bad_numbers(message!("game.graph.no-vertex", name = vertex))),
                Ok,
            )
        };
        vertices.iter().map(token).collect()
    }

    fn moves(&self, token: &State) -> Moves {
        Moves::Listed(self.followers(token[0]).map(|to| Choice(to, 0)).collect())
    }

    fn after(&self, _: &State, Choice(to, _): Choice) -> Remains {
        (State::One(to), None)
    }

    fn can_move(&self, token: &State) -> bool {
        self.tokens(token) > 0
    }

    fn tokens(&self, token: &State) -> u32 {
        self.heights[token[0] as usize]
    }

    fn value(&self, token: &State) -> Option<u32> {
        Some(self.values[token[0] as usize])
    }

    fn pool(&self, counters: u32, _: Option<u32>) -> Option<Pool> {
        let states: Vec<State> = (0..self.names.len() as u32)
            .map(State::One)
            .filter(|token| self.can_move(token))
            .collect();
        (!states.is_empty()).then_some(Pool { states, picks: counters, size: 0 })
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Places]
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            parameters: Some(self),
            spelling: Some(self),
            dealer: Some(self),
            pieces: Some(self),
            ..Abilities::default()
        }
    }
}

impl Parameters for Graph {
    fn argument(&self) -> Option<String> {
        // Vertices with no arrow are always named first, so they have the lowest numbers.
        let alone = self
            .names
            .iter()
            .take(self.arrows.first().map_or(usize::MAX, |arrow| arrow[0] as usize));
        let arrows = self
            .arrows
            .iter()
            .map(|ends| ends.map(|end| self.names[end as usize].as_str()).join(">"));
        Some(alone.cloned().chain(arrows).collect::<Vec<_>>().join(", "))
    }
}

impl Dealer for Graph {
    fn deal_limits(&self) -> [u32; 2] {
        [0, limits::COUNTERS]
    }
}

impl Pieces for Graph {
    fn place(&self, (vertex, _): Square) -> Option<&str> {
        self.names.get(vertex as usize).map(String::as_str)
    }

    fn places(&self) -> Vec<Square> {
        let at_height = |height| {
            (0..)
                .zip(&self.heights)
                .filter(move |vertex| *vertex.1 == height)
                .map(|(vertex, _)| (vertex, 0))
        };
        (0..self.names.len() as u32).flat_map(at_height).collect()
    }

    fn lone(&self, (vertex, _): Square) -> Option<State> {
        ((vertex as usize) < self.names.len()).then_some(State::One(vertex))
    }
}
