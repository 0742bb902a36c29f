//! A plain, untuned solver of misère quotients. It is the referee for the engine's, and shares nothing with it but the
//! rules of the games.

use std::collections::{BTreeSet, HashMap};

use grundy_board::engine::{Position, Rules};

/// Heaps, largest first. In this order of positions, every move leads to an earlier one.
type Heaps = Vec<u32>;

#[derive(Clone)]
pub struct Monoid {
    /// `times[element][heap]`. Element 0 is the identity.
    pub times: Vec<Vec<usize>>,
    pub is_p: Vec<bool>,
}

/// What each move of each heap leaves.
pub fn moves_of(rules: &Rules, largest: u32) -> Vec<Vec<Heaps>> {
    let followers = |heap| {
        let position = Position::new(rules, &[heap]).unwrap();
        position.followers().map(|next| next.components().map(|part| part.1[0]).collect()).collect()
    };
    (0..=largest).map(followers).collect()
}

fn sorted(mut heaps: Heaps) -> Heaps {
    heaps.sort_by(|a, b| b.cmp(a));
    heaps
}

/// Everything that adding heaps can reach from `start`, each with its earliest position, in that order.
fn reach<T: Clone + Eq + std::hash::Hash>(
    start: T,
    heaps: usize,
    add: impl Fn(&T, usize) -> T,
) -> Vec<(T, Heaps)> {
    let mut seen = HashMap::from([(start.clone(), ())]);
    let mut found = vec![(start, Heaps::new())];
    for heap in 1..heaps {
        let mut index = 0;
        while index < found.len() {
            let next = add(&found[index].0, heap);
            if seen.insert(next.clone(), ()).is_none() {
                found.push((next, [&[heap as u32], &found[index].1[..]].concat()));
            }
            index += 1;
        }
    }
    found
}

impl Monoid {
    fn add(&self, element: usize, heaps: &[u32]) -> usize {
        heaps.iter().fold(element, |element, &heap| self.times[element][heap as usize])
    }

    fn earliest(&self) -> Vec<(usize, Heaps)> {
        reach(0, self.times[0].len(), |&element, heap| self.times[element][heap])
    }

    /// The earliest position that the monoid has wrong, found from each position's element and its followers'.
    pub fn failure(&self, moves: &[Vec<Heaps>]) -> Option<Heaps> {
        if self.is_p[0] {
            return Some(Heaps::new());
        }
        let live = || (1..self.times[0].len()).filter(|&heap| !moves[heap].is_empty());
        let mut failures = Vec::new();
        for (element, position) in self.earliest() {
            for heap in live().filter(|&heap| self.is_p[self.times[element][heap]]) {
                if moves[heap].iter().any(|left| self.is_p[self.add(element, left)]) {
                    failures.push(sorted([&position[..], &[heap as u32]].concat()));
                }
            }
        }
        let mut pairs: Vec<(usize, BTreeSet<usize>, Heaps)> =
            vec![(0, BTreeSet::new(), Heaps::new())];
        let mut kept: HashMap<usize, Vec<BTreeSet<usize>>> = HashMap::new();
        'walk: for heap in live() {
            let mut index = 0;
            while let Some((element, followers, position)) = pairs.get(index).cloned() {
                index += 1;
                let next = self.times[element][heap];
                let moved_earlier = followers.iter().map(|&follower| self.times[follower][heap]);
                let followers: BTreeSet<usize> = moved_earlier
                    .chain(moves[heap].iter().map(|left| self.add(element, left)))
                    .collect();
                let position = [&[heap as u32], &position[..]].concat();
                if !self.is_p[next] && !followers.iter().any(|&follower| self.is_p[follower]) {
                    failures.push(position);
                    break 'walk;
                }
                let alike = kept.entry(next).or_default();
                if !alike.iter().any(|known| known.is_subset(&followers)) {
                    alike.push(followers.clone());
                    pairs.push((next, followers, position));
                }
            }
        }
        failures.into_iter().min()
    }

    /// Counts each heap of the failure, works the outcomes out again, and merges what nothing tells apart.
    fn corrected(&self, failure: &[u32], moves: &[Vec<Heaps>]) -> Self {
        let heaps = self.times[0].len();
        let count = |heap: usize| failure.iter().filter(|&&other| other as usize == heap).count();
        let add = |(element, counts): &(usize, Vec<usize>), heap: usize| {
            let mut counts = counts.clone();
            if count(heap) > 0 {
                counts[heap] = if counts[heap] == count(heap) + 2 {
                    count(heap) + 1
                } else {
                    counts[heap] + 1
                };
            }
            (self.times[*element][heap], counts)
        };
        let states = reach((0, vec![0; heaps]), heaps, add);
        let numbers: HashMap<_, _> =
            states.iter().enumerate().map(|(index, state)| (&state.0, index)).collect();
        let times = states
            .iter()
            .map(|state| (0..heaps).map(|heap| numbers[&add(&state.0, heap)]).collect())
            .collect();
        let mut finer = Self { times, is_p: Vec::new() };
        for (_, position) in &states {
            let wins = (0..position.len()).any(|index| {
                let rest = finer.add(finer.add(0, &position[..index]), &position[index + 1..]);
                moves[position[index] as usize].iter().any(|left| finer.is_p[finer.add(rest, left)])
            });
            finer.is_p.push(!position.is_empty() && !wins);
        }
        finer.reduced()
    }

    fn reduced(&self) -> Self {
        let mut classes: Vec<usize> = self.is_p.iter().map(|&is_p| usize::from(is_p)).collect();
        loop {
            let mut numbers = HashMap::new();
            let mut members = Vec::new();
            let mut class_of = |element: usize| {
                let signature: Vec<usize> =
                    self.times[element].iter().map(|&product| classes[product]).collect();
                *numbers.entry(signature).or_insert_with(|| {
                    members.push(element);
                    members.len() - 1
                })
            };
            let finer: Vec<usize> = (0..classes.len()).map(&mut class_of).collect();
            if finer == classes {
                let row = |&member: &usize| {
                    self.times[member].iter().map(|&product| classes[product]).collect()
                };
                return Self {
                    times: members.iter().map(row).collect(),
                    is_p: members.iter().map(|&member| self.is_p[member]).collect(),
                };
            }
            classes = finer;
        }
    }
}

/// The quotient of the heaps up to `largest`. It does not end if that is infinite.
pub fn solve(rules: &Rules, largest: u32) -> Monoid {
    let moves = moves_of(rules, largest);
    let mut monoid = Monoid { times: vec![vec![0]], is_p: vec![false] };
    for heap in 1..=largest as usize {
        let pretending = |position: &Heaps| {
            let mut guess = monoid.clone();
            (0..guess.times.len())
                .for_each(|element| guess.times[element].push(monoid.add(element, position)));
            let failure = guess.failure(&moves);
            (guess, failure)
        };
        // A heap with no move is the identity, which is the first element.
        let candidates = if moves[heap].is_empty() { 1 } else { usize::MAX };
        let earliest = monoid.earliest();
        let guesses = earliest.iter().take(candidates).map(|element| pretending(&element.1));
        let mut failure;
        (monoid, failure) =
            guesses.max_by_key(|(_, failure)| (failure.is_none(), failure.clone())).unwrap();
        while let Some(position) = failure {
            monoid = monoid.corrected(&position, &moves);
            failure = monoid.failure(&moves);
        }
    }
    monoid
}
