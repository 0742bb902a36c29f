//! Builds Yew's virtual DOM through a few shared functions. `html!` would repeat their code at
//! every use, which costs kilobytes of download.

use std::rc::Rc;

use yew::{
    prelude::*,
    virtual_dom::{
        AttributeOrProperty, Attributes, Key, Listener, ListenerKind, VList, VTag, VText,
    },
};

/// `tag!("p", ["class" = "note"], children)` is an element. An attribute that is empty is left out.
macro_rules! tag {
    ($name:expr, [$($key:literal = $value:expr),* $(,)?], $children:expr $(,)?) => {
        $crate::ui::markup::build($name, &[$($key),*], &[$(&$value),*], $children)
    };
}
pub(super) use tag;

/// What [`tag!`] calls. Yew compares two elements fastest if their `keys` are the same constant.
pub(super) fn build(
    name: &'static str,
    keys: &'static [&'static str],
    values: &[&str],
    children: Html,
) -> Html {
    let values = keys.iter().zip(values).map(|(&key, &value)| match key {
        _ if value.is_empty() => None,
        // A strict Content-Security-Policy allows the property and refuses the attribute.
        "style" => Some(AttributeOrProperty::Property(value.into())),
        _ => Some(AttributeOrProperty::Attribute(AttrValue::Rc(value.into()))),
    });
    let mut tag = VTag::new(name);
    tag.attributes = Attributes::Dynamic { keys, values: values.collect() };
    if let Some(inside) = tag.children_mut() {
        *inside = children;
    }
    tag.into()
}

/// Siblings. Unless each has a key, Yew matches them with the earlier ones from the end.
pub(super) fn list(children: Vec<Html>) -> Html {
    VList::with_children(children, None).into()
}

pub(super) fn nothing() -> Html {
    list(Vec::new())
}

pub(super) fn plain(content: &str) -> Html {
    VText::new(AttrValue::Rc(content.into())).into()
}

/// An element with a class and children.
pub(super) fn element(name: &'static str, class: &str, children: Vec<Html>) -> Html {
    tag!(name, ["class" = class], list(children))
}

/// An element with a class and text.
pub(super) fn text(name: &'static str, class: &str, content: &str) -> Html {
    tag!(name, ["class" = class], plain(content))
}

/// Changes an element that has just been built.
pub(super) fn amend(mut html: Html, change: &dyn Fn(&mut VTag)) -> Html {
    if let Html::VTag(tag) = &mut html {
        Rc::get_mut(tag).into_iter().for_each(change);
    }
    html
}

pub(super) fn key(number: usize) -> Option<Key> {
    Some(format!("{number}").as_str().into())
}

pub(super) fn keyed(number: usize, html: Html) -> Html {
    amend(html, &|tag| tag.key = key(number))
}

struct Handler(&'static str, Rc<dyn Fn(Event)>);

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        ListenerKind::other(self.0.into())
    }

    fn handle(&self, event: Event) {
        self.1(event);
    }

    fn passive(&self) -> bool {
        false
    }
}

/// Has `handle` hear the events of these types on an element.
pub(super) fn listen(html: Html, types: &[&'static str], handle: Rc<dyn Fn(Event)>) -> Html {
    let handler = |&kind| Some(Rc::new(Handler(kind, handle.clone())) as Rc<dyn Listener>);
    amend(html, &|tag| tag.set_listeners(types.iter().map(handler).collect()))
}

/// An attribute's value, which is left out unless `on`.
pub(super) fn when(on: bool, value: &str) -> &str {
    if on { value } else { "" }
}

pub(super) fn flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

/// Joins the class names that are not empty.
pub(super) fn classes(names: &[&str]) -> String {
    let mut joined = String::new();
    for name in names.iter().filter(|name| !name.is_empty()) {
        joined += when(!joined.is_empty(), " ");
        joined += name;
    }
    joined
}

pub(super) fn number(value: u32) -> String {
    format!("{value}")
}
