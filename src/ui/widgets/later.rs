//! A part of the page that follows a frame behind, so that the effect of a click is painted first.

use yew::prelude::*;

use crate::ui::browser::painted;

/// Draws `view(input)`: at once the first time, and from then on after the next paint.
///
/// It must hold no text box or slider, whose value would be put back while it is being changed.
pub fn later<T: Clone + 'static>(input: &T, view: fn(&T) -> Html) -> Html {
    let input = input.clone();
    mount(Callback::from(move |()| view(&input)))
}

fn mount(draw: Callback<(), Html>) -> Html {
    html! { <Later {draw} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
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
        if !std::mem::replace(&mut self.waiting, true) {
            context.link().send_future(painted());
        }
        false
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.waiting = false;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().draw.emit(())
    }
}
