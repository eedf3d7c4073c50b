//! The page's three games.

fn main() {
    parlour::ui::run();
}
