//! The page.

fn main() {
    parlour::ui::run();
}
