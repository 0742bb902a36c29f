//! What the wasm files export to JavaScript. `static/js` wraps it in the element and the module.

#[cfg(feature = "board")]
mod analysis;
#[cfg(feature = "board")]
mod element;
#[cfg(feature = "site")]
mod site;
#[cfg(feature = "solver")]
mod solver;
mod wire;

#[cfg(feature = "board")]
pub use element::Mounted;
