//! From a file to a picture of card size, by the browser's own decoder.
//!
//! Only pixels pass through a canvas. So a photo comes out upright and without its metadata, and
//! an SVG, which an `img` never runs, is no longer an SVG.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use super::{document, files};
use crate::{Picture, Refusal, is_cut_short};

/// The scales and JPEG qualities that are tried, until the bytes are few enough.
const ATTEMPTS: [(f64, f64); 6] =
    [(1.0, 0.9), (1.0, 0.7), (0.85, 0.6), (0.7, 0.55), (0.5, 0.5), (0.3, 0.5)];

pub(super) async fn to_card(file: &File) -> Result<Picture, Refusal> {
    if file.size() > f64::from(Picture::MOST_MEGABYTES) * 1e6 {
        return Err(Refusal::TooLarge);
    }
    let bytes = files::read(file).await?;
    if is_cut_short(&bytes) {
        return Err(Refusal::Unreadable);
    }
    if file.type_() == "image/svg+xml" {
        // From a `blob:` address, one with HTML text in it would make the canvas unreadable.
        let address = format!("data:image/svg+xml;base64,{}", STANDARD.encode(bytes));
        return encode(&draw(&address, true).await?);
    }
    let address = Url::create_object_url_with_blob(file)?;
    let card = draw(&address, false).await;
    Url::revoke_object_url(&address)?;
    encode(&card?)
}

impl From<JsValue> for Refusal {
    fn from(_: JsValue) -> Self {
        Self::Unreadable
    }
}

async fn draw(address: &str, is_vector: bool) -> Result<HtmlCanvasElement, Refusal> {
    let image = HtmlImageElement::new()?;
    // Loading reads the size and decodes nothing, so a huge picture is refused at no cost.
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(address);
    JsFuture::from(loaded).await?;
    // An SVG need not have a size.
    let [width, height] =
        [image.natural_width(), image.natural_height()].map(|it| f64::from(it.max(1)));
    let mut scale = f64::from(Picture::LONGEST_SIDE) / width.max(height);
    if !is_vector {
        if width * height > f64::from(Picture::MOST_MEGAPIXELS) * 1e6 {
            return Err(Refusal::TooLarge);
        }
        JsFuture::from(image.decode()).await?;
        scale = scale.min(1.0);
    }
    let (card, pen, [width, height]) = blank([width * scale, height * scale])?;
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    Ok(card)
}

fn encode(card: &HtmlCanvasElement) -> Result<Picture, Refusal> {
    for (scale, quality) in ATTEMPTS {
        let size = [card.width(), card.height()].map(|it| f64::from(it) * scale);
        let (copy, pen, [width, height]) = blank(size)?;
        pen.draw_image_with_html_canvas_element_and_dw_and_dh(card, 0.0, 0.0, width, height)?;
        let address = copy.to_data_url_with_type_and_encoder_options("image/jpeg", &quality.into());
        if let Ok(picture) = address?.try_into() {
            return Ok(picture);
        }
    }
    Err(Refusal::Unreadable)
}

/// A canvas, its pen, and its size in whole pixels. It is white, so that a black drawing on a
/// clear ground shows in dark mode too.
fn blank(
    size: [f64; 2],
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d, [f64; 2]), JsValue> {
    let [width, height] = size.map(|it| it.round().max(1.0));
    let canvas: HtmlCanvasElement = document()?.create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into())?;
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, width, height);
    Ok((canvas, pen, [width, height]))
}
