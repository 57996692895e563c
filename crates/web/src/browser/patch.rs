//! Makes the document match a view, and keeps the elements that stay. That keeps the focus, a
//! caret and a screen reader's place, and lets a card turn by a transition.

use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlElement, HtmlInputElement, HtmlSelectElement, HtmlTemplateElement, Node,
};

use super::{document, select, window};

pub(super) fn to_match(root: &HtmlElement, html: &str) -> Result<(), JsValue> {
    let template: HtmlTemplateElement = document()?.create_element("template")?.unchecked_into();
    template.set_inner_html(html);
    let (screen, focus) = (root.first_element_child(), wanted_focus());
    children(root, &template.content())?;
    if root.first_element_child() != screen {
        window()?.scroll_to_with_x_and_y(0.0, 0.0);
    }
    match wanted_focus() {
        Some(wanted) if Some(&wanted) != focus.as_ref() => wanted.focus(),
        _ => Ok(()),
    }
}

/// The last element that asks for the focus is in whatever covers the rest.
fn wanted_focus() -> Option<HtmlElement> {
    select("[data-focus]").ok()?.pop()
}

fn children(old_parent: &Node, new_parent: &Node) -> Result<(), JsValue> {
    let (mut old, mut new) = (old_parent.first_child(), new_parent.first_child());
    while let Some(wanted) = new {
        new = wanted.next_sibling();
        match old {
            Some(present) => {
                old = present.next_sibling();
                node(old_parent, &present, &wanted)?;
            }
            None => _ = old_parent.append_child(&wanted)?,
        }
    }
    while let Some(extra) = old {
        old = extra.next_sibling();
        old_parent.remove_child(&extra)?;
    }
    Ok(())
}

fn node(parent: &Node, present: &Node, wanted: &Node) -> Result<(), JsValue> {
    match (present.dyn_ref::<Element>(), wanted.dyn_ref::<Element>()) {
        (Some(present), Some(wanted)) if is_same(present, wanted) => element(present, wanted),
        (None, None) if present.is_equal_node(Some(wanted)) => Ok(()),
        _ => parent.replace_child(wanted, present).map(drop),
    }
}

/// A label with other text is a new one, which has yet to be fitted.
fn is_same(present: &Element, wanted: &Element) -> bool {
    present.tag_name() == wanted.tag_name()
        && present.id() == wanted.id()
        && (!wanted.class_list().contains("fit") || present.text_content() == wanted.text_content())
}

fn element(present: &Element, wanted: &Element) -> Result<(), JsValue> {
    let chosen = wanted.dyn_ref::<HtmlSelectElement>().map(HtmlSelectElement::value);
    if !present.is_equal_node(Some(wanted)) {
        attributes(present, wanted)?;
        if !wanted.has_attribute("data-notices") {
            children(present, wanted)?;
        }
    }
    // What a user has changed no longer follows its attribute.
    if let Some(chosen) = chosen {
        present.unchecked_ref::<HtmlSelectElement>().set_value(&chosen);
    } else if let Some(input) = present.dyn_ref::<HtmlInputElement>() {
        input.set_checked(input.default_checked());
        let is_typing =
            document()?.active_element().as_ref() == Some(present) && !input.read_only();
        if input.type_() == "text" && !is_typing {
            input.set_value(&input.default_value());
        }
    }
    Ok(())
}

/// `style` and `data-columns` are `fit`'s, and stay.
fn attributes(present: &Element, wanted: &Element) -> Result<(), JsValue> {
    let names = |element: &Element| {
        element.get_attribute_names().into_iter().filter_map(|it| it.as_string())
    };
    for name in names(present)
        .filter(|it| it != "style" && it != "data-columns" && !wanted.has_attribute(it))
    {
        present.remove_attribute(&name)?;
    }
    for name in names(wanted) {
        let value = wanted.get_attribute(&name);
        if present.get_attribute(&name) != value {
            present.set_attribute(&name, &value.unwrap_or_default())?;
        }
    }
    Ok(())
}
