//! The whole story on one screen, to be read from across a room.

use super::drawing::{Drawing, Palette};
use super::lettering::Align;
use super::picture::{Area, Picture};
use crate::election::model::{Colour, Party};
use crate::election::publish::blog::Post;
use crate::election::publish::freshness::Freshness;
use crate::election::publish::map::{Colouring, HexMap};
use crate::election::publish::report::Report;

const SIZE: (f64, f64) = (1920.0, 1080.0);
const MARGIN: f64 = 64.0;
/// The width of everything to the left of the map.
const MAIN: f64 = 1220.0;
const MOST_POSTS: usize = 3;

impl Report<'_> {
    /// `posts` are the newest first.
    pub fn big_screen(self, posts: &[Post], map: Option<&HexMap>) -> Picture {
        let mut drawing = Drawing::new(Palette::DARK);
        let (full, headline) = (SIZE.0 - 2.0 * MARGIN, self.headline());
        let mut warnings = self.caveats();
        warnings.extend(self.freshness.and_then(Freshness::warning));
        let left = drawing.warnings((MARGIN, 40.0), 30.0, &warnings);
        let kicker = drawing.muted(40.0);
        let (time, small) = (self.freshness.map(Freshness::as_at), drawing.muted(30.0));
        let time = time.unwrap_or_default();
        let room = MARGIN + full - left - small.width(&time) - 30.0;
        drawing.text((left, 78.0), &kicker.clipped(&self.progress(), room), kicker);
        drawing.text((MARGIN + full, 78.0), &time, small.aligned(Align::Right));

        // A long headline is set smaller, so that it stays on one line.
        let size =
            (84.0 * full / drawing.ink(84.0).bold().width(&headline)).clamp(48.0, 84.0) - 0.1;
        drawing.paragraph(Area::new(MARGIN, 110.0, full, 0.0), &headline, drawing.ink(size).bold());
        let standfirst = self.what_if().unwrap_or_else(|| self.standfirst().join(" "));
        drawing.paragraph(Area::new(MARGIN, 218.0, full, 0.0), &standfirst, drawing.muted(36.0));

        self.draw_seat_bar(&mut drawing, Area::new(MARGIN, 350.0, MAIN, 110.0), 32.0);
        let scores = self.scores(4);
        let abreast = scores.len().max(4);
        let size = (MAIN / abreast as f64 / 8.0).min(36.0);
        let has_outlook = self.night.has_outlook();
        drawing.scores(Area::new(MARGIN, 505.0, MAIN, 0.0), size, abreast, &scores, has_outlook);

        let map_area = Area::new(MARGIN + MAIN + 48.0, 290.0, full - MAIN - 48.0, 690.0);
        self.draw_map(&mut drawing, map_area, &self.tiling(map), Colouring::Winner);
        if has_outlook {
            drawing.key(Area { top: 995.0, ..map_area }, 30.0, &self.declared_and_expected_key());
        }
        for (row, post) in posts.iter().take(MOST_POSTS).enumerate() {
            draw_post(&mut drawing, 785.0 + 86.0 * row as f64, post);
        }
        drawing.finish(SIZE, headline, self.basis_for_readers())
    }
}

fn draw_post(drawing: &mut Drawing, top: f64, post: &Post) {
    drawing.rule(MARGIN, top, MAIN);
    let colour = post.entry.winner().map_or(Colour::GREY, Party::colour);
    drawing.block(Area::new(MARGIN, top + 16.0, 18.0, 54.0), colour);
    let doubt = if post.entry.doubts().is_empty() { "" } else { "In doubt: " };
    let style = if post.entry.is_gain() { drawing.ink(42.0).bold() } else { drawing.ink(42.0) };
    let title = style.clipped(&format!("{doubt}{}", post.title()), MAIN - 40.0);
    drawing.text((MARGIN + 40.0, top + 58.0), &title, style);
}
