//! A picture in the making, and the marks that every graphic uses.

use crate::election::model::Colour;
use crate::election::publish::shade::{Fill, Shade};
use crate::election::publish::words::{file_stem, isolate_names};

const LINE_SPACING: f64 = 1.25;

const PAPER: Colour = Colour(0xffffff);
pub(super) const INK: Colour = Colour(0x1a1a1a);
const MUTED: Colour = Colour(0x595959);
pub(super) const RULE: Colour = Colour(0xe2e2e2);

/// A finished graphic. Lengths are in pixels, rightwards and downwards.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub width: f64,
    pub height: f64,
    pub title: String,
    /// What it shows, for someone who cannot see it.
    pub alt_text: String,
    /// A file that stands alone: it has no scripts, styles, links or fonts to fetch.
    pub svg: String,
}

impl Picture {
    /// A name for its file, from its warnings and its title: "fictional-lab-hold-gower".
    pub fn file_stem(&self, warnings: &[&str]) -> String {
        file_stem(&format!("{} {}", warnings.join(" "), self.title))
    }
}

/// A rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, width, height }
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }
}

#[derive(Default)]
pub(super) struct Drawing {
    /// The SVG elements so far.
    elements: String,
}

impl Drawing {
    pub fn finish(self, (width, height): (f64, f64), title: &str, alt_text: &str) -> Picture {
        let (height, elements) = (height.ceil(), self.elements);
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT}\">\n\
             <title>{}</title>\n<desc>{}</desc>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n{elements}</svg>\n",
            escaped(title),
            escaped(alt_text)
        );
        Picture {
            width,
            height,
            title: isolate_names(title),
            alt_text: isolate_names(alt_text),
            svg,
        }
    }

    pub fn ink(&self, size: f64) -> Style {
        Style::new(size, INK)
    }

    pub fn muted(&self, size: f64) -> Style {
        Style::new(size, MUTED)
    }

    /// One line of text, from a point on its baseline.
    pub fn text(&mut self, (x, y): (f64, f64), text: &str, style: Style) {
        if text.is_empty() {
            return;
        }
        let Style { size, colour, .. } = style;
        let anchor = match style.align {
            Align::Left => "",
            Align::Centre => r#" text-anchor="middle""#,
            Align::Right => r#" text-anchor="end""#,
        };
        let weight = if style.is_bold { r#" font-weight="bold""# } else { "" };
        self.elements += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{colour}\"{weight}{anchor}>{}</text>\n",
            escaped(text)
        );
    }

    /// Wraps text into as much of `area` as it needs, and gives the bottom of its last line.
    pub fn paragraph(&mut self, area: Area, text: &str, style: Style) -> f64 {
        let spacing = style.size * LINE_SPACING;
        let mut top = area.top;
        for line in style.wrapped(text, area.width, ((area.height / spacing) as usize).max(1)) {
            self.text((area.left, top + style.size * 0.95), &line, style);
            top += spacing;
        }
        top
    }

    /// SVG path data, scaled and then moved. `edge` is the width of any outline, before scaling.
    pub fn path(&mut self, data: &str, (x, y): (f64, f64), scale: f64, shade: Shade, edge: f64) {
        let stroke = match shade.is_outlined() {
            true => format!(r#" stroke="{}" stroke-width="{edge:.1}""#, shade.colour),
            false => String::new(),
        };
        self.elements += &format!(
            "<path transform=\"translate({x:.1} {y:.1}) scale({scale:.4})\" fill=\"{}\"{stroke} d=\"{data}\"/>\n",
            self.fill(shade)
        );
    }

    fn fill(&self, shade: Shade) -> Colour {
        shade.colour.thinned(shade.strength, PAPER)
    }

    /// A colour for text that can be read on this shade.
    pub fn ink_on(&self, shade: Shade) -> Colour {
        if self.fill(shade).is_dark() { PAPER } else { INK }
    }

    pub fn shaded(&mut self, area: Area, shade: Shade) {
        // A hollow shape's edge is drawn inside it, so that it is no larger than a solid one.
        let edge = if shade.is_outlined() { area.width.min(1.5) } else { 0.0 };
        let (width, height) = (area.width - edge, area.height - edge);
        let data = format!("M0 0H{width:.1}V{height:.1}H0z");
        self.path(&data, (area.left + edge / 2.0, area.top + edge / 2.0), 1.0, shade, edge);
        let half = area.height / 2.0;
        match shade.fill {
            Fill::Solid | Fill::Hollow => {}
            Fill::Doubted => {
                let (left, top) = (area.left + area.width / 4.0, area.top + half / 2.0);
                self.block(Area::new(left, top, area.width / 2.0, half), shade.colour)
            }
            Fill::Leading => {
                self.block(Area { top: area.top + half, height: half, ..area }, shade.colour)
            }
            Fill::Held => {
                let cross = format!("M0 0L{width:.1} {height:.1}M0 {height:.1}L{width:.1} 0");
                self.path(
                    &cross,
                    (area.left + edge / 2.0, area.top + edge / 2.0),
                    1.0,
                    shade,
                    1.5 * edge,
                );
            }
        }
    }

    pub fn block(&mut self, area: Area, colour: Colour) {
        self.shaded(area, Shade::solid(colour));
    }

    pub fn rule(&mut self, left: f64, top: f64, width: f64) {
        self.block(Area::new(left, top, width, 1.0), RULE);
    }

    /// Swatches and their meanings, in as many rows as they need. Gives the bottom of the last.
    pub fn key(&mut self, area: Area, size: f64, items: &[(Shade, String)]) -> f64 {
        let (style, row_height) = (self.ink(size), size * 1.6);
        let (mut left, mut bottom) = (area.right(), area.top);
        for (shade, meaning) in items {
            let meaning = style.clipped(meaning, area.width - size * 1.4);
            let width = size * 1.4 + style.width(&meaning);
            if left + width > area.right() {
                (left, bottom) = (area.left, bottom + row_height);
            }
            self.shaded(Area::new(left, bottom - size * 1.3, size, size), *shade);
            self.text((left + size * 1.4, bottom - size * 0.45), &meaning, style);
            left += width + size * 1.1;
        }
        bottom
    }

    /// Warnings such as "Fictional", as a row of labels.
    pub fn warnings(&mut self, (mut left, top): (f64, f64), size: f64, warnings: &[&str]) {
        let style = Style::new(size, INK).bold();
        for warning in warnings.iter().map(|warning| warning.to_uppercase()) {
            let width = style.width(&warning) + size;
            self.block(Area::new(left, top, width, size * 1.6), Colour(0xffd34d));
            self.text(
                (left + width / 2.0, top + size * 1.15),
                &warning,
                style.aligned(Align::Centre),
            );
            left += width + size / 2.0;
        }
    }
}

/// Text that stays text. XML has no way to write most control characters, so they become spaces.
fn escaped(text: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    let text = isolate_names(text).replace(is_forbidden, " ");
    quick_xml::escape::partial_escape(text).into()
}

/// These faces have the same widths, and nearly every device has one of them.
pub(super) const FONT: &str = "Helvetica, Arial, 'Liberation Sans', sans-serif";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style {
    pub size: f64,
    pub is_bold: bool,
    pub colour: Colour,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

impl Style {
    pub fn new(size: f64, colour: Colour) -> Self {
        Self { size, is_bold: false, colour, align: Align::Left }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The width of a line, erring on the wide side.
    pub fn width(self, text: &str) -> f64 {
        let ems: f64 = text.chars().map(ems).sum();
        ems * self.size * if self.is_bold { 1.07 } else { 1.0 }
    }

    /// The same made smaller, though not below `least`, so that the text fits on one line.
    pub fn shrunk(self, text: &str, room: f64, least: f64) -> Self {
        Self { size: (self.size * room / self.width(text) - 0.1).clamp(least, self.size), ..self }
    }

    /// The text, cut short with an ellipsis if it is wider than `room`.
    pub fn clipped(self, text: &str, room: f64) -> String {
        if self.width(text) <= room {
            return text.into();
        }
        let mut used = self.width("…");
        let fits = |letter: &char| {
            used += self.width(letter.encode_utf8(&mut [0; 4]));
            used <= room
        };
        format!("{}…", text.chars().take_while(fits).collect::<String>().trim_end())
    }

    /// The text in at most `most` lines, broken between words.
    pub fn wrapped(self, text: &str, room: f64, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let is_last = lines.len() == most;
            match lines.last_mut() {
                Some(line) if is_last || self.width(&format!("{line} {word}")) <= room => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.into()),
            }
        }
        lines.iter().map(|line| self.clipped(line, room)).collect()
    }
}

/// About how wide a character is, as a multiple of the type size.
fn ems(letter: char) -> f64 {
    match letter {
        'i' | 'j' | 'l' | '\'' => 0.24,
        ' ' | 'f' | 't' | 'I' | '.' | ',' | ':' | ';' | '!' | '/' => 0.28,
        'r' | '(' | ')' | '-' => 0.34,
        'c' | 'k' | 's' | 'v' | 'x' | 'y' | 'z' => 0.51,
        '\u{2066}'..='\u{2069}' => 0.0,
        'm' | 'M' => 0.84,
        'w' => 0.73,
        'W' | '%' => 0.92,
        _ if letter.is_uppercase() || letter == '&' => 0.72,
        _ if letter.is_lowercase() || letter.is_ascii() || letter == '–' => 0.57,
        _ => 1.0,
    }
}
