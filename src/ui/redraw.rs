//! When a board is drawn: in Yew's microtask, in the next task, or part by part over some frames.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use yew::Callback;

use super::{pace, store::Store};

#[derive(Default)]
pub(super) struct Redraw {
    /// Asks the root component to draw.
    pub root: RefCell<Option<Callback<()>>>,
    /// Whether a drawing should wait for a task of its own, and whether one does.
    unhurried: Cell<bool>,
    due: Rc<Cell<bool>>,
    /// Whether no part of the next drawing may come late.
    pub whole: Cell<bool>,
    /// How many parts wait to be drawn late.
    pub behind: Cell<u32>,
}

impl Redraw {
    pub fn request(&self) {
        let Some(root) = self.root.borrow().clone() else {
            return;
        };
        if !self.unhurried.get() || self.whole.get() {
            self.due.set(false);
            root.emit(());
        } else if !self.due.replace(true) {
            let due = self.due.clone();
            pace::next_task(Box::new(move || {
                if due.take() {
                    root.emit(());
                }
            }));
        }
    }

    pub fn stop(&self) {
        self.due.set(false);
        self.root.take();
    }
}

impl Store {
    /// Has the next change drawn with no wait for frames, as a script may go on to read the result.
    pub fn scripted(self: &Rc<Self>) -> &Rc<Self> {
        self.redraw.whole.set(true);
        self
    }

    /// Runs `work`, and leaves the drawing to the next task. For a pointer's events, whose task also
    /// holds the browser's layout and paint.
    pub(super) fn unhurried(&self, work: &dyn Fn()) {
        let before = self.redraw.unhurried.replace(true);
        work();
        self.redraw.unhurried.set(before);
    }

    /// Runs `draw` when its turn comes.
    pub(super) fn draw_late(self: &Rc<Self>, cost: usize, draw: Box<dyn FnOnce()>) {
        self.redraw.behind.set(self.redraw.behind.get() + 1);
        let store = self.clone();
        let work = move || {
            let behind = &store.redraw.behind;
            draw();
            behind.set(behind.get() - 1);
            // Arrows have waited for all of their cells.
            if behind.get() == 0 && store.hand.borrow().pointing {
                store.unhurried(&|| store.redraw.request());
            }
        };
        pace::queue(cost, Box::new(work));
    }
}
