//! `puzzles.html`, as `static/js/site/puzzles.js` sees it.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTextAreaElement};
use yew::{AppHandle, Callback, Renderer};

use super::progress::Progress;
use crate::{
    embed::language::{JsTranslation, language},
    play::{
        Attributes, Session,
        puzzles::{Day, Help, Puzzle},
    },
    ui::puzzles::{Ending, Level, LevelIntent, LevelProps, Map, MapProps},
};

#[wasm_bindgen(typescript_custom_section)]
const PUZZLES_PAGE: &str = "
export interface PuzzlesPage {
  hint(): void;
  goBack(moves: number): void;
  copy(field: HTMLTextAreaElement, done: (isCopied: boolean) => void): void;
}";

#[wasm_bindgen]
extern "C" {
    /// What the page does for a puzzle's buttons.
    #[wasm_bindgen(typescript_type = "PuzzlesPage")]
    pub type PuzzlesPage;
    #[wasm_bindgen(method)]
    fn hint(page: &PuzzlesPage);
    #[wasm_bindgen(method, js_name = goBack)]
    fn go_back(page: &PuzzlesPage, moves: usize);
    #[wasm_bindgen(method)]
    fn copy(page: &PuzzlesPage, field: &HtmlTextAreaElement, done: JsValue);
}

enum Screen {
    Map(AppHandle<Map>, MapProps),
    Level(AppHandle<Level>, LevelProps),
}

#[wasm_bindgen]
pub struct MountedPuzzles {
    screen: Screen,
    /// How many moves were on the board when it last changed.
    moves: usize,
}

#[wasm_bindgen]
impl MountedPuzzles {
    /// Draws the puzzle with this id in `root`, or else the map. `link` is the page's address.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: Element,
        page: PuzzlesPage,
        id: Option<String>,
        today: Day,
        link: String,
        progress: &Progress,
    ) -> Self {
        let progress = progress.0.clone();
        let Some(puzzle) = id.as_ref().and_then(|id| Puzzle::named(id, today)) else {
            let unknown_id = id.filter(|id| !id.is_empty());
            let props = MapProps {
                progress,
                today,
                date: String::new(),
                unknown_id,
                language: language(None),
            };
            let app = Renderer::with_root_and_props(root, props.clone()).render();
            return Self { screen: Screen::Map(app, props), moves: 0 };
        };
        let send = Callback::from(move |intent| match intent {
            LevelIntent::Hint => page.hint(),
            LevelIntent::GoBack(moves) => page.go_back(moves),
            LevelIntent::Copy(field, done) => page
                .copy(&field, Closure::once_into_js(move |is_copied: bool| done.emit(is_copied))),
        });
        let props = LevelProps {
            puzzle,
            help: Help::default(),
            ending: None,
            progress,
            date: String::new(),
            link,
            language: language(None),
            send,
        };
        let app = Renderer::with_root_and_props(root, props.clone()).render();
        Self { screen: Screen::Level(app, props), moves: 0 }
    }

    /// Draws again with this progress and in this language. `date` is today's, in words.
    pub fn draw(&mut self, progress: &Progress, date: String, loaded: Option<JsTranslation>) {
        match &mut self.screen {
            Screen::Map(app, props) => {
                *props = MapProps {
                    progress: progress.0.clone(),
                    date,
                    language: language(loaded),
                    ..props.clone()
                };
                app.update(props.clone());
            }
            Screen::Level(app, props) => {
                *props = LevelProps {
                    progress: progress.0.clone(),
                    date,
                    language: language(loaded),
                    ..props.clone()
                };
                app.update(props.clone());
            }
        }
    }

    /// Takes in the board's save after each change, and awards the stars if the game is won.
    pub fn observe(&mut self, saved: &str, progress: &mut Progress) {
        let Screen::Level(_, props) = &mut self.screen else { return };
        let mut session = Session::new(Attributes::default(), 0);
        if session.load(saved).is_err() {
            return;
        }
        let moves = session.history.ply();
        if moves < self.moves {
            props.help = props.help.after_going_back(props.ending == Some(Ending::Won));
        }
        self.moves = moves;
        props.ending = Ending::of(&session);
        if props.ending == Some(Ending::Won) {
            progress.0.award(props.puzzle, props.help.stars());
        }
    }

    /// Notes a press of Hint, and returns how many of the board's steps it is worth. Every puzzle starts as a
    /// win, so before the first move the step that only says so is skipped.
    #[wasm_bindgen(js_name = noteHint)]
    pub fn note_hint(&mut self) -> u32 {
        if let Screen::Level(_, props) = &mut self.screen {
            props.help.took_a_hint = true;
        }
        if self.moves == 0 { 2 } else { 1 }
    }

    /// The help that has been had, as text to keep through a reload.
    #[wasm_bindgen(getter)]
    pub fn help(&self) -> String {
        match &self.screen {
            Screen::Level(_, props) => serde_json::to_string(&props.help).unwrap_or_default(),
            Screen::Map(..) => String::new(),
        }
    }

    #[wasm_bindgen(setter)]
    pub fn set_help(&mut self, text: &str) {
        if let Screen::Level(_, props) = &mut self.screen {
            props.help = serde_json::from_str(text).unwrap_or_default();
        }
    }
}
