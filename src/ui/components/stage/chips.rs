//! A chip, a coin or a queen.

use yew::prelude::*;

use super::{labels::keys, translated};
use crate::ui::hooks::use_language;
use crate::ui::{
    components::{rich::hue, send_some},
    geometry::CROWN,
    gesture::Intent,
    hooks::{use_focus, use_shared},
    interaction::Focus,
    scene::stage::{Chip, Length},
};

#[derive(Properties, PartialEq)]
pub(super) struct ChipProps {
    pub chip: Chip,
    /// Set while it is being dragged.
    pub carried: Option<NodeRef>,
}

#[component]
pub(super) fn ChipView(ChipProps { chip, carried }: &ChipProps) -> Html {
    let language = &use_language();
    let shared = use_shared();
    let node = use_focus(chip.focus);
    let piece = chip.piece;
    let seat =
        classes!("seat", chip.glides.then_some("glides"), chip.is_carried.then_some("carried"));
    let class = classes!(
        "chip",
        hue(chip.letter),
        chip.is_queen.then_some("queen"),
        chip.is_hinted.then_some("hinted"),
        chip.has_moved.then_some("moved"),
    );
    // The stage handles pointer presses, because it can tell a tap from a drag. This handles only
    // clicks from a key or a screen reader.
    let onclick = send_some(&shared.send, move |event: MouseEvent| {
        (event.detail() == 0).then_some(Intent::Press { piece, by_pointer: false })
    });
    html! {
        <div class={seat} ~style={format!("{};font-size:{}cqi", translated(chip.rect), Length(chip.rect.width))}>
            <div ref={carried.clone().unwrap_or_default()} class="carrier">
                <button ref={node} type="button" part="chip" {class} data-square={chip.square.clone()} disabled={chip.is_covered}
                    aria-hidden={chip.is_covered.then_some("true")} aria-label={language.say(&chip.name)}
                    aria-pressed={chip.is_picked.to_string()} aria-disabled={chip.is_stuck.then_some("true")}
                    onkeydown={keys(&shared, Focus::Piece(piece))} {onclick}>
                    if chip.is_queen {
                        <svg viewBox="0 0 24 24"><path d={CROWN} /></svg>
                    } else {
                        <span>{ chip.letter.to_string() }</span>
                    }
                    if chip.level > 0 && !chip.is_covered { <small>{ format!("×{}", chip.level + 1) }</small> }
                </button>
            </div>
        </div>
    }
}
