//! Saving a picture as PNG. Its shapes are painted on a canvas one by one, because the content
//! security policy does not let the page load an SVG that it has made as an image.

use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, Path2d};

use crate::election::publish::{Align, FONT, Picture, Shape};
use crate::ui::browser::download_url;

/// Twice the size, so that it is sharp on a dense screen.
const SCALE: f64 = 2.0;

pub fn download_png(name: &str, picture: &Picture) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((picture.width * SCALE) as u32);
    canvas.set_height((picture.height * SCALE) as u32);
    let context: Context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.scale(SCALE, SCALE)?;
    context.set_fill_style_str(&picture.background.to_string());
    context.fill_rect(0.0, 0.0, picture.width, picture.height);
    for shape in &picture.shapes {
        context.save();
        paint(&context, shape)?;
        context.restore();
    }
    download_url(name, &canvas.to_data_url()?);
    Ok(())
}

fn paint(context: &Context, shape: &Shape) -> Result<(), JsValue> {
    match shape {
        Shape::Path { data, origin: (x, y), scale, fill, outline } => {
            let path = Path2d::new_with_path_string(data)?;
            context.transform(*scale, 0.0, 0.0, *scale, *x, *y)?;
            context.set_fill_style_str(&fill.to_string());
            context.fill_with_path_2d(&path);
            if let Some((colour, width)) = outline {
                context.set_stroke_style_str(&colour.to_string());
                context.set_line_width(*width);
                context.stroke_with_path(&path);
            }
            Ok(())
        }
        Shape::Text { at: (x, y), text, style } => {
            let weight = if style.is_bold { "bold" } else { "normal" };
            context.set_font(&format!("{weight} {}px {FONT}", style.size));
            context.set_fill_style_str(&style.colour.to_string());
            context.set_text_align(match style.align {
                Align::Left => "left",
                Align::Centre => "center",
                Align::Right => "right",
            });
            context.fill_text(text, *x, *y)
        }
    }
}
