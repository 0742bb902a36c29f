//! Reports to a SCORM 1.2 platform. docs/platforms.md lists what is sent.

use super::{Delivery, Identity, Platform, Work};

/// `cmi.suspend_data` holds 4,096 characters. One is left free for the space that [`Scorm::report`] may add.
const ROOM: usize = 4095;
/// The least change in a score, in per cent.
const SCORE_STEP: f64 = 0.01;

/// The platform's run-time. A field's name is given without `cmi.`.
pub(crate) trait ScormApi {
    /// Whether a session is open. If not, only the student's id and name can be read.
    fn is_open(&self) -> bool;
    fn get(&self, field: &str) -> String;
    fn set(&self, field: &str, value: &str) -> bool;
    fn commit(&self) -> bool;
}

pub(crate) struct Scorm<Api>(Api);

impl<Api: ScormApi> Scorm<Api> {
    pub fn launch(api: Api) -> Self {
        let scorm = Self(api);
        if scorm.delivery() == Delivery::Passed {
            // Left as "not attempted", a mere visit would count as completed.
            if ["not attempted", ""].contains(&scorm.0.get("core.lesson_status").as_str()) {
                scorm.0.set("core.lesson_status", "incomplete");
            }
            scorm.0.set("core.exit", "suspend");
            scorm.0.commit();
        }
        scorm
    }

    fn percent(&self) -> Option<f64> {
        self.0.get("core.score.raw").parse().ok().filter(|percent| (0.0..=100.0).contains(percent))
    }

    fn send(&self, work: &str, percent: f64, status: Option<&str>) -> bool {
        let percent = ((100.0 * percent).round() / 100.0).to_string();
        let fields = [
            ("suspend_data", work),
            ("core.score.min", "0"),
            ("core.score.max", "100"),
            ("core.score.raw", &percent),
        ];
        let status = status.map(|status| ("core.lesson_status", status));
        let refused =
            fields.into_iter().chain(status).filter(|(field, value)| !self.0.set(field, value));
        let is_all_set = refused.count() == 0;
        self.0.commit() && is_all_set
    }
}

fn suspend_data(work: &Work) -> String {
    work.within(ROOM).write()
}

impl<Api: ScormApi> Platform for Scorm<Api> {
    fn delivery(&self) -> Delivery {
        if !self.0.is_open() {
            return Delivery::Ended;
        }
        let is_only_looking =
            ["review", "browse"].contains(&self.0.get("core.lesson_mode").as_str());
        if is_only_looking || self.0.get("core.credit") == "no-credit" {
            Delivery::NoCredit
        } else {
            Delivery::Passed
        }
    }

    fn identity(&self) -> Option<Identity> {
        let id = self.0.get("core.student_id");
        let name = self.0.get("core.student_name").trim().to_owned();
        id.contains(char::is_alphanumeric)
            .then(|| Identity { name: if name.is_empty() { id.clone() } else { name }, id })
    }

    fn work(&self) -> Option<String> {
        Some(self.0.get("suspend_data").trim().into())
    }

    fn score(&self) -> f64 {
        self.percent().unwrap_or(0.0) / 100.0
    }

    fn room(&self) -> Option<usize> {
        Some(ROOM)
    }

    fn keep(&self, work: &Work) {
        self.0.set("suspend_data", &suspend_data(work));
    }

    fn report(&self, work: &Work, score: f64) -> bool {
        let text = suspend_data(work);
        let percent = 100.0 * score;
        // Once it is completed, the next visit is a review that earns nothing. A written answer never closes, so that
        // the student can come back to change it and hand it in.
        let is_finished = work.is_closed();
        // Moodle calls a commit a success when the network has lost it, and never sends an unchanged value
        // again. So a score that it may believe it has sent is first changed by the least amount.
        let is_unchanged = self.percent().is_some_and(|held| (held - percent).abs() < SCORE_STEP);
        if is_unchanged {
            self.send(
                &format!("{text} "),
                (percent - SCORE_STEP).abs(),
                is_finished.then_some("incomplete"),
            );
        }
        self.send(&text, percent, is_finished.then_some("completed"))
    }
}
