//! The root component. It builds scenes from the store and passes them to the other components.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::{
    bar::MoveBar,
    controls::ControlRow,
    deferred::Deferred,
    gallery::Gallery,
    heading::HeadingRow,
    result::result_card,
    sheet::sheet,
    side::SidePanel,
    stage::{StageView, confetti},
    status::StatusRow,
    task::{TaskPanel, name_form},
    widgets::alert,
};
use crate::{
    play::{Action, Controls, Keyword},
    text::message,
    ui::{
        gesture::Intent,
        hooks::{Shared, use_doubled_presses, use_focus_rescue, use_room, use_subscription},
        scene::{self, stage},
        store::{Cause, Store},
    },
};

#[derive(Properties, PartialEq)]
pub(in crate::ui) struct AppProps {
    /// This is `None` while the app is idle and waiting to be reused.
    pub store: Option<Rc<Store>>,
}

#[component]
pub(in crate::ui) fn App(props: &AppProps) -> Html {
    // The key gives each store a board of its own, with no state left from the last.
    let board = |store: &Rc<Store>| html! { <Board key={Rc::as_ptr(store) as usize} store={store.clone()} /> };
    props.store.iter().map(board).collect()
}

#[derive(Properties, PartialEq)]
struct BoardProps {
    store: Rc<Store>,
}

/// The keys that mean the same anywhere in the board.
fn on_key(store: &Rc<Store>, event: &KeyboardEvent) {
    let intent = {
        let (session, interaction) = (store.session(), store.interaction());
        let has_line = !session.setup.start_settings.line.is_empty() && interaction.pick.is_none();
        let is_presenting = session.can_reveal()
            && interaction.pick.is_none()
            && gloo::utils::document().fullscreen_element().is_some();
        match event.key().as_str() {
            "Escape" if interaction.gallery => Some(Intent::Gallery(false)),
            "Escape" if interaction.panels.steps > 0 => Some(Intent::Work(0)),
            "Escape" if interaction.pick.is_some() || interaction.panels.held.is_some() => {
                Some(Intent::Cancel)
            }
            // A presenter's clicker steps through a prepared line. At either end, the key is left to
            // the page so that it can change slides.
            "PageDown" if has_line => {
                session.can_follow_line().then_some(Intent::Act(Action::FollowLine))
            }
            "PageUp" if has_line => session.undo_target().map(|_| Intent::Act(Action::Undo)),
            // Without a line, in full screen it reveals the analysis step by step.
            "PageDown" if is_presenting => {
                session.revealed.next().map(|step| Intent::Act(Action::Reveal(step)))
            }
            "PageUp" if is_presenting => {
                session.revealed.previous().map(|step| Intent::Act(Action::Reveal(step)))
            }
            _ => None,
        }
    };
    let on_control = event.target_unchecked_into::<Element>().tag_name() != "DIV";
    // A slide deck cannot see into a shadow root, and would take these keys as its own.
    if intent.is_some() || (on_control && matches!(event.key().as_str(), " " | "Enter")) {
        event.stop_propagation();
    }
    if let Some(intent) = intent {
        event.prevent_default();
        store.send(intent);
    }
}

#[component]
fn Board(BoardProps { store }: &BoardProps) -> Html {
    use_subscription(store);
    let language = &store.language();
    let root = use_node_ref();
    let send = use_callback(store.clone(), |intent, store| store.send(intent));
    let onkeydown = use_callback(store.clone(), |event, store| on_key(store, &event));
    let picked = use_callback(store.clone(), |(), store| {
        store.interaction().pick.as_ref().map(|pick| pick.piece)
    });
    let shared = Shared {
        send,
        picked,
        doubled: use_doubled_presses(&root),
        root: root.clone(),
        language: language.clone(),
    };
    use_focus_rescue(&root, &shared.send);
    let (probes, room) = use_room();
    let drawn = store.clone();
    let focus_requests = store.interaction().focus_requests;
    use_effect(move || {
        if room.is_some() {
            drawn.drawn(focus_requests);
        }
    });

    let (session, interaction) = (store.session(), store.interaction());
    let side = use_memo((store.changes(), interaction.panels.clone()), |(_, panels)| {
        scene::side(&session, panels).map(Rc::new)
    });
    let gallery = use_memo((store.changes(), interaction.gallery), |&(_, open)| {
        open.then(|| Rc::new(scene::gallery(&session)))
    });
    let name = scene::name_form(&session, &interaction);
    let (labels, labels_under_stage) = match scene::labelling(&session) {
        Some(sheet) if sheet.needs_stage => (None, Some(sheet)),
        sheet => (sheet, None),
    };
    let stage = room
        .filter(|_| name.is_none() && labels.is_none())
        .map(|room| Rc::new(stage::stage(&session, &interaction, room)));
    let status = scene::status(&session, &interaction);
    let task = scene::task(&session, &interaction);
    let extra_height = stage.as_ref().map_or(0, |stage| stage.extra_height);
    let celebrates = status.won == Some(true) && session.history.ply() > 0;
    let lags = stage.as_ref().is_some_and(|stage| stage.is_crowded())
        && matches!(store.cause(), Cause::Pointer | Cause::Computer);
    let class = classes!(
        "layout",
        side.is_some().then_some("has-side"),
        (session.setup.controls == Controls::Full).then_some("full"),
        stage::shape(&session),
        (interaction.panels.is_wide
            && side.iter().any(|side| matches!(side.panel, scene::Panel::Graph(_))))
        .then_some("wide-side"),
        side.iter()
            .any(|side| matches!(side.panel, scene::Panel::Setup(_) | scene::Panel::Moves(_)))
            .then_some("side-first"),
        (name.is_some() || labels.is_some()).then_some("no-stage"),
    );

    html! {
        <ContextProvider<Shared> context={shared}>
            <div ref={root} class="root" lang={language.tag()} data-theme={session.setup.theme.word()} {onkeydown}>
                <div {class} ~style={format!("--extra-height:{extra_height}px")} inert={gallery.is_some()}>
                    <div class="top">
                        { for session.setting_errors.iter().map(|(attribute, error)| alert(language, None, &error.about(*attribute))) }
                        <HeadingRow scene={scene::heading(&session, &interaction)} />
                    </div>
                    <StatusRow scene={status} />
                    <div class="stage-box">
                        <div class="probes" aria-hidden="true">
                            <i ref={probes.room} class="room" /><i ref={probes.text} class="text" /><i ref={probes.pieces} class="pieces" />
                        </div>
                        if let Some(field) = &name {
                            { name_form(field) }
                        } else if let Some(labels) = &labels {
                            <div part="board" class="stage" role="group" aria-label={language.say(&message!("board.name"))}>
                                { sheet(language, labels, true) }
                            </div>
                        } else if let Some(stage) = stage {
                            <StageView {stage} pager={scene::pager(&session, &interaction)} />
                        }
                        <div class="ending" role="status">{ scene::result(&session, &interaction).map(|result| result_card(language, &result)) }</div>
                        { celebrates.then(confetti) }
                    </div>
                    <div class="actions">
                        { labels_under_stage.as_ref().map(|labels| sheet(language, labels, session.is_labelling())) }
                        if let Some(bar) = scene::bar(&session, &interaction) { <MoveBar scene={bar} /> }
                        if let Some(task) = task { <TaskPanel scene={task} /> }
                    </div>
                    if let Some(controls) = scene::controls(&session, &interaction) { <ControlRow scene={controls} /> }
                    <Deferred beat={lags.then_some(session.revision)}>
                        if let Some(side) = (*side).clone() { <SidePanel scene={side} /> }
                    </Deferred>
                </div>
                if let Some(cards) = (*gallery).clone() { <Gallery scene={cards} /> }
            </div>
        </ContextProvider<Shared>>
    }
}
