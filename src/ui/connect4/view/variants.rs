//! The keys that choose the rules, and the options of those that are on.

use yew::prelude::*;

use super::disc;
use crate::connect4::variant::Variant;
use crate::connect4::{Pop, Power, Rules, Side};
use crate::ui::browser::focus;
use crate::ui::connect4::state::Action;
use crate::ui::connect4::wording;
use crate::ui::widgets::{Button, Choice, CloseButton, Dialog, Icon, Switch, aria};

/// In the order shown, each with its picture and a few words on what it is.
const KEYS: [(Variant, Icon, &str); 4] = [
    (Variant::Classic, Icon("M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z"), "Four in a row"),
    (
        Variant::PopOut,
        Icon("M6 5h12M12 9v10M7.5 14.5L12 19l4.5-4.5"),
        "Take a disc from the bottom",
    ),
    (Variant::Powers, Icon("M13 3L5 14h6l-1 7 9-11h-6z"), "Special discs, once each"),
    (Variant::Five, Icon("M5 5v14M9.7 5v14M14.3 5v14M19 5v14M2 16l20-8"), "On nine columns"),
];
const SLIDERS: Icon = Icon("M4 8h16M4 16h16M9 5v6M15 13v6");
const POPS: [Pop; 2] = [Pop::Own, Pop::Any];
const POP_LABELS: &[&str] = &["Own discs", "Any disc"];

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Those of the position on the board.
    pub rules: Rules,
    /// False in a review or a puzzle, whose rules cannot be adjusted.
    pub has_options: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Variants(&Props { rules, has_options, ref dispatch }: &Props) -> Html {
    let is_choosing_powers = use_state_eq(|| false);
    let choose_powers = {
        let is_choosing = is_choosing_powers.setter();
        move |()| is_choosing.set(true)
    };
    let onclose = {
        let is_choosing = is_choosing_powers.setter();
        move |()| is_choosing.set(false)
    };
    // With the last power switched off, the button that opened the dialog has gone.
    let was_choosing = use_mut_ref(|| false);
    use_effect_with(*is_choosing_powers, move |&is_choosing| {
        if was_choosing.replace(is_choosing) && rules.powers().is_empty() {
            focus(&key_id(Variant::Powers));
        }
    });
    let onpop = dispatch.reform(move |index: usize| {
        Action::NewGame(Rules::new(rules.size(), POPS[index], rules.powers()))
    });
    let powers = format!("Powers: {} of {}", rules.powers().iter().count(), Power::ALL.len());
    html! {
        <div class="c4-variants">
            <div class="c4-variant-keys" role="group" aria-label="Rules">
                for (variant, icon, note) in KEYS {
                    { key(variant, icon, note, variant.is_on(rules), dispatch) }
                }
            </div>
            <div class="c4-options">
                if has_options && rules.pop() != Pop::Off {
                    <Choice label="Which discs may be popped" hide_label=true name="c4-pop" options={POP_LABELS}
                        chosen={usize::from(rules.pop() == Pop::Any)} onchoose={onpop} />
                }
                if has_options && !rules.powers().is_empty() {
                    <Button label={powers} icon={SLIDERS} onpress={choose_powers} />
                }
            </div>
            if *is_choosing_powers {
                { power_dialog(rules, dispatch, onclose.into()) }
            }
        </div>
    }
}

fn key_id(variant: Variant) -> String {
    format!("c4-variant-{}", variant.name())
}

fn key(variant: Variant, icon: Icon, note: &str, is_on: bool, dispatch: &Callback<Action>) -> Html {
    let name = wording::variant(variant);
    html! {
        <button type="button" id={key_id(variant)} aria-label={name} title={note.to_owned()}
            aria-pressed={aria(is_on)} onclick={dispatch.reform(move |_| Action::Variant(variant))}>
            { if is_on { Icon::Tick } else { icon }.view() }
            <b>{ name }</b>
            <small aria-hidden="true">{ note }</small>
        </button>
    }
}

fn power_dialog(rules: Rules, dispatch: &Callback<Action>, onclose: Callback<()>) -> Html {
    let switch = |power| {
        dispatch.reform(move |on| {
            let powers =
                if on { rules.powers().with(power) } else { rules.powers().without(power) };
            Action::NewGame(Rules::new(rules.size(), rules.pop(), powers))
        })
    };
    html! {
        <Dialog class="c4-powers" label="Power checkers" oncancel={&onclose}>
            <div class="row">
                <h2>{ "Power checkers" }</h2>
                <CloseButton label="Close" onpress={onclose} />
            </div>
            <p class="muted">{ "Each player may play each of them once. A change starts a new game, and keeps the old one." }</p>
            for &power in Power::ALL {
                <div class="c4-power">
                    { disc::view(Side::Red, Some(power)) }
                    <Switch label={wording::title(power)} on={rules.powers().contains(power)} onswitch={switch(power)} />
                    <span class="muted">{ wording::explanation(power) }</span>
                </div>
            }
        </Dialog>
    }
}
