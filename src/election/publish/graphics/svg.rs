//! A picture as an SVG file that stands alone: no scripts, styles, links or fonts to fetch.

use super::lettering::{Align, FONT};
use super::picture::{Picture, Shape};

impl Picture {
    pub fn svg(&self) -> String {
        let Self { width, height, background, .. } = self;
        let (title, alt_text) = (escaped(&self.title), escaped(&self.alt_text));
        let shapes: String = self.shapes.iter().map(element).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT}\">\n\
             <title>{title}</title>\n<desc>{alt_text}</desc>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{background}\"/>\n{shapes}</svg>\n"
        )
    }
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Path { data, origin: (x, y), scale, fill, outline } => {
            let stroke = outline.map_or_else(String::new, |(colour, width)| {
                format!(" stroke=\"{colour}\" stroke-width=\"{width}\"")
            });
            let transform = format!("translate({x:.1} {y:.1}) scale({scale:.4})");
            format!("<path transform=\"{transform}\" fill=\"{fill}\"{stroke} d=\"{data}\"/>\n")
        }
        Shape::Text { at: (x, y), text, style } => {
            let anchor = match style.align {
                Align::Left => "",
                Align::Centre => " text-anchor=\"middle\"",
                Align::Right => " text-anchor=\"end\"",
            };
            let weight = if style.is_bold { " font-weight=\"bold\"" } else { "" };
            format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{:.1}\" fill=\"{}\"{weight}{anchor}>{}</text>\n",
                style.size,
                style.colour,
                escaped(text)
            )
        }
    }
}

/// Text that stays text. XML has no way to write most control characters, so they become spaces.
fn escaped(text: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
