//! Pictures in from files, and out to the document.

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, Url};

use super::{events, files, shrink};
use crate::{App, Delivery, Picture, Refusal, Upload};

/// No text can pass for this in a view, where its quotation mark would be escaped.
const KEY_ATTRIBUTE: &str = " data-picture=\"";

thread_local! {
    /// The `blob:` address of each picture that has been shown, by its key.
    static ADDRESSES: RefCell<Vec<(u64, String)>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/") || Picture::is_file_name(&file.name())
}

/// Shrinks the pictures among `files`, one at a time to spare a phone's memory, and gives them to
/// the app with the first file of another kind.
pub(super) async fn take(files: Vec<File>, place: Option<(usize, usize)>) {
    let place = if files.len() == 1 { place } else { None };
    let mut delivery = Delivery { place, ..Delivery::default() };
    for (index, file) in files.iter().enumerate() {
        events::with_app(|app| app.count_pictures(index, files.len()));
        if let Err(refusal) = add(file, &mut delivery).await {
            delivery.refused.push((file.name(), refusal));
        }
    }
    events::with_app(|app| app.take_pictures(delivery));
}

async fn add(file: &File, delivery: &mut Delivery) -> Result<(), Refusal> {
    // A Mac spells `é` in a file's name as two characters, and a cell as one.
    let name = js_sys::JsString::from(file.name()).normalize("NFC").into();
    if is_picture(file) {
        if delivery.pictures.len() >= Picture::MOST {
            return Err(Refusal::NoRoom);
        }
        delivery.pictures.push((name, shrink::to_card(file).await?));
    } else if delivery.deck.is_none() && !file.type_().starts_with("video/") {
        delivery.deck = Some(Upload { name, bytes: files::read(file).await? });
    } else {
        return Err(Refusal::Unreadable);
    }
    Ok(())
}

/// A view of `app`, with each image's key replaced by a short address for its picture.
pub(super) fn with_addresses(html: String, app: &App) -> String {
    if !html.contains(KEY_ATTRIBUTE) {
        return html;
    }
    let pictures = app.pictures();
    let mut parts = html.split(KEY_ATTRIBUTE);
    let mut whole = parts.next().unwrap_or_default().to_owned();
    for (key, rest) in parts.filter_map(|part| part.split_once('"')) {
        let key = key.parse().ok();
        if let Some((_, picture)) = pictures.iter().find(|it| Some(it.0) == key)
            && let Ok(address) = address(picture)
        {
            whole.extend([" src=\"", &address, "\""]);
        }
        whole.push_str(rest);
    }
    whole
}

fn address(picture: &Picture) -> Result<String, JsValue> {
    ADDRESSES.with_borrow_mut(|known| {
        if let Some((_, address)) = known.iter().find(|it| it.0 == picture.key()) {
            return Ok(address.clone());
        }
        let options = BlobPropertyBag::new();
        options.set_type("image/jpeg");
        let parts = Array::of1(&Uint8Array::from(&picture.bytes()[..]));
        let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
        let address = Url::create_object_url_with_blob(&blob)?;
        known.push((picture.key(), address.clone()));
        Ok(address)
    })
}
