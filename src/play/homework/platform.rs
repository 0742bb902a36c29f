//! The learning platform or online book that a set reports to.

use super::Work;

/// The student, as a learning platform identifies them.
pub(crate) struct Identity {
    pub id: String,
    pub name: String,
}

/// What is known of how the score reaches the teacher.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(crate) enum Delivery {
    /// There is no platform, so the student hands the work in.
    #[default]
    ByHand,
    /// The page round the set is told the score, but nothing shows that it keeps it.
    Offered,
    /// A platform that keeps scores has been given it, and has reported no failure.
    Passed,
    /// The platform refused the latest score, or the network is down.
    Failed,
    /// The visit is a review or a preview.
    NoCredit,
    /// The platform has closed the session, as it may when only the set's frame is reloaded.
    Ended,
    /// The set was made for a platform, and was opened outside one.
    NotFound,
}

/// Scores run from 0 to 1.
pub(crate) trait Platform {
    fn delivery(&self) -> Delivery;

    fn identity(&self) -> Option<Identity> {
        None
    }

    /// The work that it holds, which may be blank. It is `None` until the platform has answered.
    fn work(&self) -> Option<String> {
        None
    }

    /// The score that it holds.
    fn score(&self) -> f64 {
        0.0
    }

    /// The most characters of work that it can hold, if it has a limit.
    fn room(&self) -> Option<usize> {
        None
    }

    /// Takes work that has changed without a new answer, as when a label is typed.
    fn keep(&self, _work: &Work) {}

    /// Sends the work and the score, even if they were sent before. Returns false if that is known to have failed.
    fn report(&self, _work: &Work, _score: f64) -> bool {
        true
    }
}

/// Stands in where there is no platform.
pub(crate) struct NoPlatform(pub Delivery);

impl Platform for NoPlatform {
    fn delivery(&self) -> Delivery {
        self.0
    }
}
