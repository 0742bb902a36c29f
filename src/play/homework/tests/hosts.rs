//! Stand-ins for a browser's storage and for Moodle.

use std::{cell::RefCell, rc::Rc};

use super::*;

type Fields = BTreeMap<String, String>;

/// One browser's storage, which its tabs share.
#[derive(Clone, Default)]
pub struct Browser(pub Rc<RefCell<Fields>>);

impl WorkStore for Browser {
    fn last_student(&self) -> Option<String> {
        Some("Last".into())
    }

    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) {
        self.0.borrow_mut().insert(key.into(), text.into());
    }
}

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub enum Network {
    #[default]
    Up,
    /// A commit is lost, and reported as a success.
    Lossy,
    /// A commit is lost, and reported as a failure.
    Refusing,
}

#[derive(Default)]
pub struct Server {
    pub fields: Fields,
    pub network: Network,
}

/// Moodle's record of one student's attempt.
#[derive(Clone, Default)]
pub struct Moodle(pub Rc<RefCell<Server>>);

impl Moodle {
    pub fn field(&self, name: &str) -> String {
        self.0.borrow().fields.get(name).cloned().unwrap_or_default()
    }

    pub fn set_network(&self, network: Network) {
        self.0.borrow_mut().network = network;
    }

    /// Loads the player in a tab. A completed attempt is opened for review.
    pub fn launch(&self) -> Box<dyn Platform> {
        let is_review = self.field("core.lesson_status") == "completed";
        self.launch_in_mode(if is_review { "review" } else { "normal" })
    }

    pub fn launch_in_mode(&self, mode: &str) -> Box<dyn Platform> {
        let mut fields = self.0.borrow().fields.clone();
        let given = [("student_id", "s17"), ("student_name", "Doe, Jo"), ("lesson_mode", mode)];
        fields.extend(given.map(|(name, value)| (format!("core.{name}"), value.into())));
        let player =
            Player { server: self.clone(), sent: fields.clone().into(), held: fields.into() };
        Box::new(Scorm::launch(player))
    }
}

/// Moodle's run-time in one tab. It sends only what has changed, and counts that as sent before it tries.
struct Player {
    server: Moodle,
    held: RefCell<Fields>,
    sent: RefCell<Fields>,
}

impl ScormApi for Player {
    fn is_open(&self) -> bool {
        true
    }

    fn get(&self, field: &str) -> String {
        self.held.borrow().get(field).cloned().unwrap_or_default()
    }

    fn set(&self, field: &str, value: &str) -> bool {
        assert!(value.len() <= 4096, "{field}");
        let is_a_score = field.starts_with("core.score");
        let value =
            if is_a_score { value.parse::<f64>().unwrap().to_string() } else { value.into() };
        self.held.borrow_mut().insert(field.into(), value);
        true
    }

    fn commit(&self) -> bool {
        let mut changed = self.held.borrow().clone();
        let sent = self.sent.replace(changed.clone());
        changed.retain(|field, value| sent.get(field) != Some(value));
        let mut server = self.server.0.borrow_mut();
        if server.network == Network::Up {
            server.fields.extend(changed);
        }
        server.network != Network::Refusing
    }
}
