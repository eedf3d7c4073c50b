//! Line icons, each one path on a 24 by 24 grid.

use yew::prelude::*;

/// An icon, as SVG path data. A panel makes its own the same way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

#[expect(non_upper_case_globals, reason = "they are used like the variants of an open enum")]
impl Icon {
    pub const Bin: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub const Close: Self = Self("M6 6l12 12M18 6L6 18");
    pub const Copy: Self = Self("M9 9h11v11H9zM15 9V4H4v11h5");
    pub const Download: Self = Self("M12 4v11M7 11l5 5 5-5M5 20h14");
    pub const Play: Self = Self("M8 5l11 7-11 7z");
    pub const Plus: Self = Self("M12 5v14M5 12h14");
    pub const Redo: Self = Self("M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3");
    pub const Restart: Self = Self("M4 4v5h5M4.6 9a8 8 0 11-.3 5");
    pub const Star: Self =
        Self("M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z");
    pub const Tick: Self = Self("M5 13l5 5L19 7");
    pub const Undo: Self = Self("M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3");

    pub fn view(self) -> Html {
        html! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg>
        }
    }
}
