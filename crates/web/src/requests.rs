//! What the app asks of the page: a file picker, downloads, the clipboard, the share sheet and a socket.

use fourfall_app::present::{Copied, Message};
use fourfall_app::{Event, Request};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Clipboard, HtmlElement, ShareData, Url};

use crate::dom::{document, element, then, window};
use crate::history::address;
use crate::{copying, place, socket};

/// Long enough for any browser to have begun the download.
const DOWNLOAD_MS: i32 = 60_000;

/// `tell` gives the app the outcome, once there is one.
pub fn perform(request: Request, tell: fn(Event)) {
    _ = match request {
        // The app knows that the page has no paths, and cannot be a server.
        Request::Open(_) | Request::Export(..) | Request::Serve | Request::StopServing => Ok(()),
        Request::Link(order) => {
            socket::obey(order, tell);
            Ok(())
        }
        Request::CopyAndSay(text, what) => copy(text, what, tell),
        Request::Share(text, what) => share(text, what, tell),
        Request::KeepPlace(own) => {
            place::keep(&own);
            Ok(())
        }
        Request::Pick => {
            element::<HtmlElement>("picker").click();
            Ok(())
        }
        Request::Download(name, bytes) => download(&name, &bytes),
        Request::CopyLink(query) => address(&query).and_then(|link| copy(link, Copied::Link, tell)),
        Request::Copy(text) => copy(text, Copied::Fumen, tell),
    };
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let (address, link) =
        (Url::create_object_url_with_blob(&blob)?, document().create_element("a")?);
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    let free = Closure::once_into_js(move || _ = Url::revoke_object_url(&address));
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(free.unchecked_ref(), DOWNLOAD_MS)
        .map(drop)
}

/// Where there is no share sheet, or it will not open, the text is copied.
fn share(text: String, what: Copied, tell: fn(Event)) -> Result<(), JsValue> {
    let navigator = window().navigator();
    if !Reflect::has(&navigator, &"share".into())? {
        return copy(text, what, tell);
    }
    let data = ShareData::new();
    data.set_text(&text);
    then(&navigator.share_with_data(&data), move |shared| {
        let failure = shared.err().and_then(|error| Reflect::get(&error, &"name".into()).ok());
        // Those names are for a player who closed the sheet, and one who has it open already.
        if failure.is_some_and(|name| name != "AbortError" && name != "InvalidStateError") {
            _ = copy(text.clone(), what, tell);
        }
    });
    Ok(())
}

fn copy(text: String, what: Copied, tell: fn(Event)) -> Result<(), JsValue> {
    let told = {
        let text = text.clone();
        move |copied: Result<JsValue, JsValue>| match copied {
            Ok(_) => tell(Event::Notice(Message::Copied(what))),
            Err(_) => copying::offer(&text),
        }
    };
    // There is no clipboard on an insecure origin.
    match Reflect::get(&window().navigator(), &"clipboard".into())?.dyn_into::<Clipboard>() {
        Ok(clipboard) => then(&clipboard.write_text(&text), told),
        Err(absent) => told(Err(absent)),
    }
    Ok(())
}
