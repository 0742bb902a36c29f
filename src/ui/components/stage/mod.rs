//! The stage. Its components know no rules: the scene has placed everything.

mod chips;
mod grid;
mod labels;
mod marks;
mod piles;
mod pins;
mod sketch;
mod strip;

use std::rc::Rc;

use chips::ChipView;
use grid::GridView;
pub(super) use labels::value_face;
use piles::Piles;
use sketch::SketchView;
use strip::StripView;
use yew::prelude::*;

use super::{rich::rich, widgets::button};
use crate::text::Language;
use crate::{
    text::message,
    ui::{
        hooks::{DragHandlers, use_drag, use_kept_in_view, use_language, use_shared},
        scene::{
            Control,
            stage::{Figure, Length, Rect, Stage, Term},
        },
    },
};

/// The style that puts an element on `rect`. It is set as a property, `~style`, because a strict
/// Content-Security-Policy refuses the attribute.
fn placed(Rect { x, y, width, height }: Rect) -> String {
    format!(
        "left:{}cqi;top:{}cqi;width:{}cqi;height:{}cqi",
        Length(x),
        Length(y),
        Length(width),
        Length(height)
    )
}

/// Like [`placed`], but uses a translation, which can be animated without a new layout.
fn translated(Rect { x, y, width, height }: Rect) -> String {
    format!(
        "translate:{}cqi {}cqi;width:{}cqi;height:{}cqi",
        Length(x),
        Length(y),
        Length(width),
        Length(height)
    )
}

#[derive(Properties, PartialEq)]
pub(super) struct StageProps {
    pub stage: Rc<Stage>,
    pub pager: Option<[Control; 2]>,
}

#[component]
pub(super) fn StageView(StageProps { stage, pager }: &StageProps) -> Html {
    let language = &use_language();
    let shared = use_shared();
    let DragHandlers { scroller, ruler, carried, onpointer } = use_drag(&shared, stage);
    use_kept_in_view(&scroller, stage.in_view.filter(|_| stage.overflows));
    let class = classes!(
        "stage",
        stage.overflows.then_some("overflows"),
        stage.is_still.then_some("still"),
        stage.is_unplayed.then_some("unplayed")
    );
    html! {
        <>
            <div ref={scroller} part="board" {class} role="group" aria-label={language.say(&message!("board.name"))} tabindex="-1">
                <div ref={ruler} class="ruler" onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer}
                    onpointercancel={&onpointer} onpointerleave={&onpointer}>
                    { drawing(language, stage, &carried) }
                </div>
            </div>
            if let Some(pager) = pager { <div class="buttons pager">{ for pager.iter().map(button) }</div> }
        </>
    }
}

/// Draws a stage as a picture that takes no input.
pub(super) fn picture(language: &Language, stage: &Stage) -> Html {
    html! { <div class="ruler picture" inert=true aria-hidden="true">{ drawing(language, stage, &NodeRef::default()) }</div> }
}

/// `carried` goes on whatever is being dragged.
fn drawing(language: &Language, stage: &Stage, carried: &NodeRef) -> Html {
    let term = |(index, Term { caption, figure, chips }): (usize, &Term)| {
        let figure = match figure {
            Figure::Strip(strip) => html! { <StripView scene={strip.clone()} /> },
            Figure::Grids(grids) => {
                grids.iter().map(|grid| html! { <GridView scene={grid.clone()} /> }).collect()
            }
            Figure::Piles { shelves, piles } => {
                html! { <Piles shelves={shelves.clone()} piles={piles.clone()} carried={carried.clone()} /> }
            }
            Figure::Pins { lane, rows } => pins::pins(lane, rows),
            Figure::Sketch(sketch) => {
                html! { <SketchView sketch={sketch.clone()} carried={sketch.is_carried.then(|| carried.clone())} /> }
            }
        };
        let chips = chips.iter().map(|chip| {
            html! { <ChipView key={chip.letter.0} chip={chip.clone()} carried={chip.is_carried.then(|| carried.clone())} /> }
        });
        html! {
            <div data-term={index.to_string()}>
                if let Some((rect, title)) = caption { <p class="caption" ~style={placed(*rect)}>{ rich(language, title) }</p> }
                { figure }
                <>{ for chips }</>
            </div>
        }
    };
    let style = format!(
        "width:{}cqi;height:{}cqi;--em:{}cqi",
        Length(stage.size.0),
        Length(stage.size.1),
        Length(stage.em)
    );
    html! {
        <div class="drawing" ~style={style}>
            { for stage.terms.iter().enumerate().map(term) }
            { marks::marks(language, &stage.marks) }
        </div>
    }
}

/// The confetti that is shown once when a person wins.
pub(super) fn confetti() -> Html {
    // Multiples of numbers with no common factor scatter the pieces well enough.
    let piece = |nth: u32| html! { <i class={format!("hue-{}", nth % 6)} ~style={format!("--across:{};--lag:{}", nth * 37 % 100, nth * 7 % 11)} /> };
    html! { <div class="confetti" aria-hidden="true">{ for (0..36).map(piece) }</div> }
}
