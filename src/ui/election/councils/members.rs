//! The dialog for typing in a council's sitting members.

use yew::prelude::*;

use crate::election::desk::{Event, Setting};
use crate::election::model::{CouncilEdits, Membership, Name, TypedGroup};
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::DialogButton;
use crate::ui::widgets::{Button, Dialog, Field, Icon, Look, Switch};

const TITLE: &str = "Sitting members";

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub council: AttrValue,
    /// What the form starts with.
    pub groups: Vec<TypedGroup>,
    pub is_all_out: bool,
    pub edits: CouncilEdits,
}

#[component]
pub fn MembersButton(props: &Props) -> Html {
    let start = props.clone();
    html! { <DialogButton label={TITLE} dialog={move |onclose| html! { <MembersForm start={start.clone()} {onclose} /> }} /> }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    start: Props,
    onclose: Callback<()>,
}

#[component]
fn MembersForm(FormProps { start, onclose }: &FormProps) -> Html {
    let send = use_actions().send;
    let (groups, is_all_out) = (use_state(|| start.groups.clone()), use_state(|| start.is_all_out));
    let error = use_state(|| None::<String>);
    let save = {
        let (Props { council, edits, .. }, onclose) = (start.clone(), onclose.clone());
        send.reform(move |membership: Option<Membership>| {
            let mut edits = edits.clone();
            edits.typed.set(&council, membership);
            onclose.emit(());
            Event::Set(Setting::Councils(edits))
        })
    };
    let onsubmit = {
        let (groups, is_all_out, error) = (groups.clone(), *is_all_out, error.setter());
        let (council, save) = (start.council.clone(), save.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match Membership::typed(&council, &groups, is_all_out) {
                Ok(membership) => save.emit(Some(membership)),
                Err(why) => error.set(Some(why)),
            }
        }
    };
    let field = |row: usize, label: &str, part: fn(&mut TypedGroup) -> &mut String| {
        let (groups, id) = (groups.clone(), format!("members-{}-{row}", label.to_lowercase()));
        let value = part(&mut groups[row].clone()).clone();
        let oninput = move |typed| {
            let mut next = (*groups).clone();
            *part(&mut next[row]) = typed;
            groups.set(next);
        };
        let inputmode = (label != "Party").then_some("numeric");
        html! { <Field {id} label={format!("{label} {}", row + 1)} {value} {oninput} {inputmode} /> }
    };
    let add_row = {
        let groups = groups.clone();
        move |()| groups.set(groups.iter().cloned().chain([TypedGroup::default()]).collect())
    };
    let set_all_out = is_all_out.setter();
    html! {
        <Dialog class="desk-dialog members" label={TITLE} oncancel={onclose.clone()}>
            <form class="stack" {onsubmit}>
                <h2>{ TITLE }{ ": " }<bdi>{ &start.council }</bdi></h2>
                <p class="muted">{ "Give each party's councillors before tonight, and how many of those are up for election." }</p>
                <Switch label="Every seat is up" on={*is_all_out} onswitch={move |on| set_all_out.set(on)} />
                <div class={classes!("groups", is_all_out.then_some("all-out"))}>
                    for row in 0..groups.len() {
                        { field(row, "Party", |it| &mut it.party) }
                        { field(row, "Sitting", |it| &mut it.sitting) }
                        if !*is_all_out {
                            { field(row, "Up", |it| &mut it.up) }
                        }
                    }
                </div>
                <div class="row"><Button label="Add a party" look={Look::Quiet} icon={Icon::Plus} onpress={add_row} /></div>
                if let Some(error) = &*error {
                    <p class="field-error" role="alert">{ error }</p>
                }
                <div class="row dialog-buttons">
                    if start.edits.typed.of(&Name::new(&start.council)).is_some() {
                        <Button label="Remove what I typed" look={Look::Quiet} onpress={save.reform(|()| None)} />
                    }
                    <Button label="Cancel" onpress={onclose.clone()} />
                    <button type="submit" class="button primary">{ "Save" }</button>
                </div>
            </form>
        </Dialog>
    }
}
