//! A part of the page that follows a frame behind, so that the effect of a click is painted first.

use yew::prelude::*;

use crate::ui::browser::after_paint;

/// Draws `view(input)`: at once the first time, and from then on after the next paint.
///
/// Until then its callbacks are the old ones, so it suits a form only while that is not in use.
pub fn later<T: Clone + 'static>(input: &T, view: fn(&T) -> Html) -> Html {
    later_unless(false, input, view)
}

/// The same, but at once while it is `urgent`.
pub fn later_unless<T: Clone + 'static>(urgent: bool, input: &T, view: fn(&T) -> Html) -> Html {
    let input = input.clone();
    mount(urgent, Callback::from(move |()| view(&input)))
}

fn mount(urgent: bool, draw: Callback<(), Html>) -> Html {
    html! { <Later {urgent} {draw} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    urgent: bool,
    draw: Callback<(), Html>,
}

/// A struct, since a function component cannot take new properties without drawing.
struct Later {
    waiting: bool,
}

impl Component for Later {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { waiting: false }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let urgent = context.props().urgent;
        let was_waiting = std::mem::replace(&mut self.waiting, !urgent);
        if self.waiting && !was_waiting {
            after_paint(context.link().callback(|()| ()));
        }
        urgent
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        // An urgent change may have drawn it meanwhile.
        std::mem::take(&mut self.waiting)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().draw.emit(())
    }
}
