//! The browser's storage, which a local file or a private window may lack.

use web_sys::Window;

use crate::Storage;

struct WebStorage(Option<web_sys::Storage>);

/// What lasts, and what lasts only as long as the tab.
pub(super) fn both(window: &Window) -> [Box<dyn Storage>; 2] {
    [window.local_storage(), window.session_storage()]
        .map(|it| Box::new(WebStorage(it.ok().flatten())) as _)
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        self.0.as_ref().is_some_and(|storage| match text {
            Some(text) => storage.set_item(key, text).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }
}
