//! The three settings that make up the rules.

use yew::prelude::*;

use super::disc;
use crate::connect4::{Pop, Power, Powers, Rules, Side, Size};
use crate::ui::connect4::wording;
use crate::ui::widgets::{Choice, Switch};

const SIZES: [Size; 2] = [Size::Classic, Size::Five];
const SIZE_LABELS: &[&str] = &["Classic", "Five in a row"];
const POPS: [Pop; 2] = [Pop::Own, Pop::Any];
const POP_LABELS: &[&str] = &["Own discs", "Any disc"];
const USUAL_POWERS: Powers = Powers::NONE.with(Power::Anvil).with(Power::Mole);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub onchange: Callback<Rules>,
}

#[component]
pub fn RuleSettings(Props { rules, onchange }: &Props) -> Html {
    let (size, pop, powers) = (rules.size(), rules.pop(), rules.powers());
    let onsize = onchange.reform(move |size| Rules::new(size, pop, powers));
    let onpop = onchange.reform(move |pop| Rules::new(size, pop, powers));
    let onpowers = onchange.reform(move |powers| Rules::new(size, pop, powers));
    html! {
        <>
            <Choice label="Board" hide_label=true name="c4-board" options={SIZE_LABELS}
                chosen={usize::from(size == Size::Five)} onchoose={onsize.reform(|index| SIZES[index])} />
            <div class="c4-setting">
                <Switch label="Pop Out" on={pop != Pop::Off}
                    onswitch={onpop.reform(|on| if on { Pop::Own } else { Pop::Off })} />
                if pop != Pop::Off {
                    <Choice label="Which discs may be popped" hide_label=true name="c4-pop" options={POP_LABELS}
                        chosen={usize::from(pop == Pop::Any)} onchoose={onpop.reform(|index| POPS[index])} />
                }
                <span class="muted">{ "Instead of dropping, pop a bottom disc out. The column falls by one." }</span>
            </div>
            <div class="c4-setting">
                <Switch label="Power Up" on={!powers.is_empty()}
                    onswitch={onpowers.reform(|on| if on { USUAL_POWERS } else { Powers::NONE })} />
                <span class="muted">{ "Each player may play each power checker once a game." }</span>
            </div>
            if !powers.is_empty() {
                for &power in Power::ALL {
                    <div class="c4-setting c4-power">
                        <Switch label={wording::title(power)} on={powers.contains(power)}
                            onswitch={onpowers.reform(move |on| if on { powers.with(power) } else { powers.without(power) })} />
                        { disc::view(Side::Red, Some(power)) }
                        <span class="muted">{ wording::explanation(power) }</span>
                    </div>
                }
            }
        </>
    }
}
