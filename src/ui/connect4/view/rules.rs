//! The three settings. Changing one starts a new game.

use yew::prelude::*;

use super::disc;
use super::setup::Props;
use crate::connect4::{Pop, Power, Powers, Rules, Side, Size};
use crate::ui::connect4::state::Action;
use crate::ui::connect4::wording;
use crate::ui::widgets::{Choice, Switch, span};

const USUAL_POWERS: Powers = Powers::NONE.with(Power::Anvil).with(Power::Mole);

pub fn view(setup: &Props) -> Html {
    let rules = setup.rules;
    let (size, pop, powers) = (rules.size(), rules.pop(), rules.powers());
    let (pops, has_powers) = (pop != Pop::Off, !powers.is_empty());

    let boards = [Size::Classic, Size::Five].map(|size| Rules::new(size, pop, powers));
    let pop_rules = [Pop::Own, Pop::Any].map(|pop| Rules::new(size, pop, powers));
    let pop_switched = Rules::new(size, if pops { Pop::Off } else { Pop::Own }, powers);
    let powers_switched =
        Rules::new(size, pop, if has_powers { Powers::NONE } else { USUAL_POWERS });
    html! {
        <>
            { choice(setup, "Board", &["Classic", "Five in a row"], boards) }
            <div class="c4-setting">
                { switch(setup, "Pop Out", pops, pop_switched) }
                if pops {
                    { choice(setup, "Which discs may be popped", &["Own discs", "Any disc"], pop_rules) }
                }
                { span("muted", "Instead of dropping, pop a bottom disc out. The column falls by one.") }
            </div>
            <div class="c4-setting">
                { switch(setup, "Power Up", has_powers, powers_switched) }
                { span("muted", "Each player may play each power checker once a game.") }
            </div>
            if has_powers {
                { for Power::ALL.iter().map(|&power| power_setting(setup, power)) }
            }
        </>
    }
}

fn choice(
    setup: &Props,
    label: &'static str,
    options: &'static [&'static str],
    rules: [Rules; 2],
) -> Html {
    let chosen = usize::from(rules[1] == setup.rules);
    let onchoose = setup.dispatch.reform(move |index: usize| Action::NewGame(rules[index]));
    html! { <Choice {label} name={format!("c4 {label}")} {options} {chosen} {onchoose} bare=true /> }
}

fn switch(setup: &Props, label: impl Into<AttrValue>, on: bool, switched: Rules) -> Html {
    html! { <Switch label={label.into()} {on} onswitch={setup.dispatch.reform(move |_| Action::NewGame(switched))} /> }
}

fn power_setting(setup: &Props, power: Power) -> Html {
    let rules = setup.rules;
    let on = rules.powers().contains(power);
    let powers = if on { rules.powers().without(power) } else { rules.powers().with(power) };
    html! {
        <div class="c4-setting c4-power">
            { switch(setup, wording::title(power), on, Rules::new(rules.size(), rules.pop(), powers)) }
            { disc::view(Side::Red, Some(power)) }
            { span("muted", wording::explanation(power)) }
        </div>
    }
}
