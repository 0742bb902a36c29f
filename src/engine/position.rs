//! Positions, and the moves between them.

use std::fmt;

use super::{
    Change, Error, Move, Part, Rules, State, limits, nim_sum,
    syntax::{self, excerpt},
};

/// A sum of independent parts, each with its rules. It parses from notation and prints to it.
///
/// ```
/// use grundy_board::engine::{Position, Rules};
///
/// let position: Position = "Lasker's Nim: 7 and 4".parse()?;
/// assert_eq!(position, Position::new(&Rules::lasker(), &[7, 4])?);
/// assert_eq!(position.to_string(), "lasker 7 4");
/// assert_eq!(position.values(), [8, 3]);
/// # Ok::<(), grundy_board::engine::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Position {
    parts: Vec<Part>,
}

impl Position {
    /// One game with these numbers, which mean what they do in its notation.
    ///
    /// # Errors
    /// If there are none, or the game does not take them.
    pub fn new(rules: &Rules, numbers: &[u32]) -> Result<Self, Error> {
        Self::sum(&[(rules, numbers)])
    }

    /// A sum of games, each with its numbers.
    ///
    /// # Errors
    /// As [`Position::new`], and past [`limits::GAMES`] or [`limits::LINE`].
    pub fn sum(games: &[(&Rules, &[u32])]) -> Result<Self, Error> {
        Self::checked_sum(games).map_err(Error::into_public)
    }

    /// Like [`Position::sum`], but returns an error that can be translated.
    pub(crate) fn checked_sum(games: &[(&Rules, &[u32])]) -> Result<Self, Error> {
        if !(1..=limits::GAMES).contains(&games.len()) {
            return Err(if games.is_empty() { Error::NoGame } else { Error::LongSum });
        }
        let mut parts = Vec::new();
        for (term, &(rules, numbers)) in games.iter().enumerate() {
            if numbers.is_empty() {
                return Err(Error::NoHeaps(excerpt(rules.notation())));
            }
            // Terms with equal rules share one `Rules`, and so share its cached values.
            let rules =
                games.iter().map(|game| game.0).find(|&other| other == rules).unwrap_or(rules);
            let states = rules.game().read(numbers)?.into_iter();
            parts.extend(states.map(|state| Part { term, rules: rules.clone(), state }));
        }
        let position = Self { parts };
        // The printed position must be short enough to be parsed again.
        syntax::check_length(&position.to_string())?;
        Ok(position)
    }

    pub(crate) fn of(parts: Vec<Part>) -> Self {
        Self { parts }
    }

    pub(crate) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The parts of each game of the sum.
    pub(crate) fn terms(&self) -> Vec<&[Part]> {
        let mut terms = Vec::new();
        let mut rest = self.parts.as_slice();
        while let Some(first) = rest.first() {
            let term;
            (term, rest) = rest.split_at(rest.partition_point(|part| part.term == first.term));
            terms.push(term);
        }
        terms
    }

    pub(crate) fn tokens(&self) -> u32 {
        self.parts.iter().map(Part::tokens).sum()
    }

    /// The rules and the numbers of each part.
    pub fn components(&self) -> impl Iterator<Item = (&Rules, &[u32])> {
        self.parts.iter().map(|part| (&part.rules, &*part.state))
    }

    /// The normal-play Grundy value of each part.
    pub fn values(&self) -> Vec<u32> {
        self.fill_tables();
        self.parts.iter().map(Part::grundy).collect()
    }

    /// The normal-play Grundy value of the whole position.
    pub fn grundy(&self) -> u32 {
        nim_sum(&self.values())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        !self.parts.iter().any(Part::can_move)
    }

    /// Every legal move, with each split once, smaller heap first.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.parts.iter().enumerate().flat_map(|(index, part)| {
            let moves = part.moves();
            (0..).map_while(move |nth| Some(Move::new(index, moves.get(nth)?)))
        })
    }

    /// Every position that is one move away.
    pub fn followers(&self) -> impl Iterator<Item = Self> {
        self.moves().map(|made| self.after(made))
    }

    /// The position that a move leads to.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] if the move is not legal here.
    pub fn play(&self, made: Move) -> Result<Self, Error> {
        if self.allows(made) { Ok(self.after(made)) } else { Err(Error::IllegalMove) }
    }

    /// What a move does.
    ///
    /// ```
    /// use grundy_board::engine::{Convention, Position, Rules, analyze};
    ///
    /// let position = Position::new(&Rules::kayles(), &[9])?;
    /// let change = position.change(analyze(&position, Convention::Normal)?.winning_moves[0])?;
    /// assert_eq!((change.to_string(), change.to), ("9 → 4 + 4".into(), vec![vec![4], vec![4]]));
    /// # Ok::<(), grundy_board::engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::IllegalMove`] if the move is not legal here.
    pub fn change(&self, made: Move) -> Result<Change, Error> {
        let part =
            self.parts.get(made.part).filter(|_| self.allows(made)).ok_or(Error::IllegalMove)?;
        let to = part.after(made.choice).map(|left| left.state.to_vec()).collect();
        Ok(Change { part: made.part, from: part.state.to_vec(), to })
    }

    pub(crate) fn allows(&self, made: Move) -> bool {
        self.parts.get(made.part).is_some_and(|part| part.allows(made.choice))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, made: Move) -> Self {
        let mut next = self.clone();
        next.make(made);
        next
    }

    /// Makes a move that is known to be legal. True if it splits its part.
    pub(crate) fn make(&mut self, made: Move) -> bool {
        let part = &mut self.parts[made.part];
        let second: Option<State>;
        (part.state, second) = part.rules.game().after(&part.state, made.choice);
        let second = second.map(|state| part.with(state));
        second.map(|second| self.parts.insert(made.part + 1, second)).is_some()
    }

    /// Takes back a move that was made from the part `from`. Returns true if the move had split
    /// that part.
    pub(crate) fn unmake(&mut self, made: Move, from: &Part) -> bool {
        self.parts[made.part] = from.clone();
        let split = from.after(made.choice).count() > 1;
        if split {
            self.parts.remove(made.part + 1);
        }
        split
    }

    /// The move that leads to `target`, which may give a split's heaps in either order.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] if no move does.
    pub fn move_to(&self, target: &Self) -> Result<Move, Error> {
        // Every move changes its part, so the move must be in the first part that differs.
        let index = (self.parts.iter().zip(&target.parts))
            .position(|(old, new)| !old.is_like(new))
            .ok_or(Error::IllegalMove)?;
        let second = target.parts.get(index + 1).filter(|_| target.parts.len() > self.parts.len());
        let remains = (target.parts[index].state.clone(), second.map(|part| part.state.clone()));
        let part = &self.parts[index];
        if target.parts[index].rules != part.rules
            || second.is_some_and(|second| second.rules != part.rules)
        {
            return Err(Error::IllegalMove);
        }
        let choice = part.rules.game().choice_that_leaves(&part.state, &remains);
        let made = Move::new(index, choice.ok_or(Error::IllegalMove)?);
        let reached = self.play(made)?.parts;
        let is_target = reached.len() == target.parts.len()
            && reached.iter().zip(&target.parts).all(|(a, b)| a.is_like(b));
        is_target.then_some(made).ok_or(Error::IllegalMove)
    }

    /// The notation, with the byte range of what [`Rules::write`] gave for each part.
    pub(crate) fn print(&self) -> (String, Vec<(usize, usize)>) {
        let mut text = String::new();
        let mut spans = Vec::new();
        for term in self.terms() {
            if !text.is_empty() {
                text += " + ";
            }
            text += term[0].rules.notation();
            for part in term {
                let start = text.len();
                part.rules.append(&part.state, &mut text);
                spans.push((start, text.len()));
            }
        }
        (text, spans)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.print().0)
    }
}
