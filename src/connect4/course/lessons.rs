//! What each lesson says, and its positions. The tests prove every one.

use super::Theme;
use crate::connect4::Game;
use crate::connect4::puzzle::Goal::{self, Lead, Save, Win};
use crate::connect4::puzzle::Puzzle;

pub struct Lesson {
    pub title: &'static str,
    /// The idea, for a child to read.
    pub text: &'static str,
    /// The moves so far, what to do next, and a clue.
    pub positions: &'static [(&'static str, Goal, &'static str)],
}

impl Theme {
    /// A position of its lesson, counted from 0.
    pub fn position(self, number: usize) -> Option<Puzzle> {
        let &(moves, goal, _) = self.lesson().positions.get(number)?;
        Some(Puzzle { game: Game::from_notation(self.variant().rules(), moves).ok()?, goal })
    }

    pub fn lesson(self) -> Lesson {
        match self {
            Theme::MakeFour => Lesson {
                title: "Make four",
                text: "Get four of your discs in a line and you win. The line can go across, up, \
                    or on a slope.",
                positions: &[
                    ("112233", Win(1), "Finish the line across the bottom."),
                    ("414243", Win(1), "This line goes straight up."),
                    ("1223343447", Win(1), "This line goes up like stairs."),
                ],
            },
            Theme::Block => Lesson {
                title: "Block",
                text: "Three in a line, with room for a fourth, is a threat. Before every move, \
                    look for the other player’s threats, and fill the gap first.",
                positions: &[
                    ("41414", Save(1), "Red has three in a pile."),
                    ("11223", Save(1), "Red has three across."),
                    ("25341347", Save(1), "A gap can be in the middle of a line."),
                ],
            },
            Theme::OpenThree => Lesson {
                title: "The open three",
                text: "Three in a row with room at both ends can’t be stopped. So stop it early, \
                    while there are only two.",
                positions: &[
                    ("4455", Win(2), "Make three in a row, with room at both ends."),
                    ("445", Save(2), "Red has two in a row. Play next to them."),
                    ("446", Save(2), "Two with a gap are just as dangerous."),
                ],
            },
            Theme::TwoThreats => Lesson {
                title: "Two threats at once",
                text: "One disc can make two threats. The other player can block only one, and \
                    you win with the other.",
                positions: &[
                    ("1223332452", Win(2), "Find a disc that belongs to two lines."),
                    ("54415236", Win(2), "Look along the second row."),
                    ("747477154", Win(2), "Now do it as Yellow."),
                ],
            },
            Theme::StackedThreats => Lesson {
                title: "Stacked threats",
                text: "Put one threat right on top of another. When the lower one is blocked, \
                    you play on top and win.",
                positions: &[
                    ("336556556644", Win(2), "Make Yellow block, then play on top."),
                    ("2344432336362", Win(2), "Make Red block, then play on top."),
                ],
            },
            Theme::UnderAThreat => Lesson {
                title: "Don’t play under a threat",
                text: "Every disc is a step for the next one. If the other player needs a space, \
                    don’t fill the one below it.",
                positions: &[
                    ("33444545", Save(1), "Two columns would help Yellow. Play in another."),
                    ("336423325244", Save(1), "One column would help Yellow. Play in another."),
                ],
            },
            Theme::Centre => Lesson {
                title: "The centre",
                text: "More lines go through the middle column than any other. Every line across \
                    or on a slope needs it.",
                positions: &[
                    ("", Lead, "Start where the most lines meet."),
                    ("44", Lead, "Yellow wants the middle too. Don’t give it up."),
                    ("17", Lead, "Both players have started at the edge. What is still free?"),
                ],
            },
            Theme::OddAndEven => Lesson {
                title: "Odd and even rows",
                text: "As the board fills up, Red tends to get rows 1, 3 and 5, and Yellow rows 2, \
                    4 and 6. Make a threat on one of your rows, then wait.",
                positions: &[
                    (
                        "761634675656553373361557113771",
                        Win(3),
                        "You need row 3 of column 4. Make Yellow play under it.",
                    ),
                    (
                        "6411224116271266344446615235255",
                        Win(3),
                        "You need row 4 of column 3. Make Red play under it.",
                    ),
                    (
                        "147534445543333251257267411135",
                        Win(4),
                        "You need row 3 of column 6. Use up the other spaces.",
                    ),
                ],
            },
            Theme::FirstMoves => Lesson {
                title: "The first moves",
                text: "If nobody slips, Red wins by starting in the middle. Starting next to it \
                    is a draw, and starting further out loses.",
                positions: &[
                    ("1", Lead, "Red has started at the edge, so you can win."),
                    ("42", Lead, "This time the middle only draws. Try on top of Yellow."),
                    ("43", Lead, "Yellow is right beside you. Go far to the other side."),
                ],
            },
            Theme::PopOut => Lesson {
                title: "Pop Out",
                text: "Instead of dropping a disc, you can pop one of your own out of the bottom. \
                    Everything above it falls, which can make a line for either player.",
                positions: &[
                    (
                        "7323411112242",
                        Win(1),
                        "Press Pop under a column, so that your disc falls into a line.",
                    ),
                    ("733346243545167", Win(1), "Now do it as Yellow."),
                    ("1533344363556", Save(1), "Red can win with a pop. Break up the line first."),
                ],
            },
            Theme::Powers => Lesson {
                title: "Power checkers",
                text: "You can play each power once. The Anvil crushes a column and lands at the \
                    bottom. The Mole digs in at the bottom and lifts the column.",
                positions: &[
                    (
                        "536432m4m673",
                        Win(1),
                        "Tap the Anvil, then crush the yellow disc that is in your way.",
                    ),
                    ("45123a3a34", Win(1), "Tap the Mole, then dig in under a yellow disc."),
                    ("263m345a63454", Save(1), "A power can save you, too."),
                ],
            },
        }
    }
}
