//! The sequence of a subtraction game.

pub(super) struct Subtracting {
    set: Vec<usize>,
    /// No value exceeds the size of the set, so 16 bits are enough.
    values: Vec<u16>,
    /// For each value, one more than the last heap that had a follower with it.
    seen_at: Vec<usize>,
}

impl Subtracting {
    pub fn new(set: &[u32], count: usize) -> Self {
        Self {
            set: set.iter().map(|&take| take as usize).collect(),
            values: Vec::with_capacity(count),
            seen_at: vec![0; set.len() + 1],
        }
    }

    pub fn values(&self) -> &[u16] {
        &self.values
    }

    pub fn extend_to(&mut self, length: usize) {
        for heap in self.values.len()..length {
            for &take in self.set.iter().take_while(|&&take| take <= heap) {
                self.seen_at[usize::from(self.values[heap - take])] = heap + 1;
            }
            let mex = self.seen_at.iter().take_while(|&&stamp| stamp == heap + 1).count();
            self.values.push(mex as u16);
        }
    }
}
