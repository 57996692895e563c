//! Files in, and files out.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Element, File, FileList, HtmlAnchorElement, Url};

use super::{document, events, pictures};
use crate::Upload;

/// Reads the files, and gives them to the app. A single picture goes to `place`, if there is one.
pub(super) fn take(list: &FileList, place: Option<(usize, usize)>) {
    let files: Vec<File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
    if files.iter().any(pictures::is_picture) {
        return spawn_local(pictures::take(files, place));
    }
    spawn_local(async move {
        let mut uploads = Vec::new();
        for file in files.iter().take(1) {
            match read(file).await {
                Ok(bytes) => uploads.push(Upload { name: file.name(), bytes }),
                Err(_) => {
                    let problem =
                        format!("{} cannot be read. Choose a file, not a folder.", file.name());
                    events::with_app(|app| app.problem = Some(problem));
                }
            }
        }
        events::with_app(|app| app.take_files(uploads));
    });
}

/// One byte past the limit is enough for the reader to refuse a file of any size.
pub(super) async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_f64_and_f64(0.0, memo_deckio::MAX_BYTES as f64 + 1.0)?;
    Ok(Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}

/// This page as it was before it ran, with `game` inside. Whatever a browser's extensions have
/// added to the document is left behind.
pub(super) fn page_with(game: &str) -> Result<String, JsValue> {
    let html: Element = document()?.document_element().ok_or(JsValue::NULL)?;
    let part = |parent: &str| -> Result<String, JsValue> {
        let found = html.query_selector_all(&format!("{parent} > [data-page]"))?;
        let elements = (0..found.length()).filter_map(|index| found.get(index));
        Ok(elements.map(|it| it.unchecked_into::<Element>().outer_html() + "\n").collect())
    };
    let (head, body) = (part("head")?, part("body")?);
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n{head}</head>\n<body>\n<div id=\"app\"></div>\n\
         <script id=\"game\" type=\"application/json\">{game}</script>\n{body}</body>\n</html>\n"
    ))
}

pub(super) fn download(name: &str, kind: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let link: HtmlAnchorElement = document()?.create_element("a")?.unchecked_into();
    // Safari reads the address after the click has returned, so it is not revoked.
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}
