//! Saving a picture as PNG. The browser draws its SVG.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use crate::election::publish::Picture;
use crate::ui::browser::download_url;

/// Twice the size, so that it is sharp on a dense screen.
const SCALE: f64 = 2.0;

pub async fn download_png(name: &str, picture: &Picture) -> Result<(), JsValue> {
    let url = ObjectUrl::from(Blob::new_with_options(picture.svg.as_str(), Some("image/svg+xml")));
    let image = HtmlImageElement::new()?;
    image.set_src(&url);
    JsFuture::from(image.decode()).await?;

    let (width, height) = (picture.width * SCALE, picture.height * SCALE);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    download_url(name, &canvas.to_data_url()?);
    Ok(())
}
