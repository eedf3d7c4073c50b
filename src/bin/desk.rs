//! The page's election desk.

fn main() {
    parlour::ui::run_desk();
}
