//! The last guard against a library that panics on a damaged file. WebAssembly cannot unwind, so
//! any known way to a panic must still be closed where it starts.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static SHIELDED: Cell<bool> = const { Cell::new(false) };
}

/// The result of `work`, or `None` if it panics, in which case nothing is printed.
pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
    static HOOK: Once = Once::new();
    if cfg!(panic = "unwind") {
        HOOK.call_once(|| {
            let earlier = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                if !SHIELDED.get() {
                    earlier(info);
                }
            }));
        });
    }
    let was_shielded = SHIELDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    SHIELDED.set(was_shielded);
    outcome.ok()
}
