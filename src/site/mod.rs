//! Yew components for the site's own pages. None of this is in a board's download.

mod builder;
mod explorer;
pub(crate) mod teach;

pub(crate) use builder::{Builder, BuilderProps};
pub(crate) use explorer::{
    Explorer, ExplorerProps,
    misere::{MisereExplorer, MisereProps},
};
pub use explorer::{ExplorerHost, misere::MisereHost};
