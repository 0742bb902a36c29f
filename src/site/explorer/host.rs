//! What the explorer needs from its page, which is `static/js/site/explore.js`.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Report { values?: Uint32Array; secondsLeft?: number | null; period?: number[]; error?: string; last?: boolean }
export interface ExplorerHost {
  begin(rules: string, count: number): void;
  start(rules: string, count: number, hear: (report: Report) => void): void;
  cancel(): void;
  play(position: string | undefined): void;
  save(format: string, rules: string, values: Uint32Array, count: number, progress: (percent: number) => void): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The explorer's page.
    #[wasm_bindgen(typescript_type = "ExplorerHost")]
    pub type ExplorerHost;
    /// Stops any run, and puts the next in the address.
    #[wasm_bindgen(method)]
    pub(super) fn begin(host: &ExplorerHost, rules: &str, count: usize);
    /// Has the solver compute the values.
    #[wasm_bindgen(method)]
    pub(super) fn start(
        host: &ExplorerHost,
        rules: &str,
        count: usize,
        hear: &Closure<dyn Fn(Report)>,
    );
    #[wasm_bindgen(method)]
    pub(super) fn cancel(host: &ExplorerHost);
    #[wasm_bindgen(method)]
    pub(super) fn play(host: &ExplorerHost, position: Option<String>);
    /// Exports the values, of the `count` that were asked for. `progress` is called with percentages, and its last call is with 100.
    #[wasm_bindgen(method)]
    pub(super) fn save(
        host: &ExplorerHost,
        format: &str,
        rules: &str,
        values: &Uint32Array,
        count: usize,
        progress: &Closure<dyn Fn(u32)>,
    );

    /// A progress report from a running computation.
    pub type Report;
    #[wasm_bindgen(method, getter)]
    pub(super) fn values(report: &Report) -> Option<Uint32Array>;
    #[wasm_bindgen(method, getter, js_name = secondsLeft)]
    pub(super) fn seconds_left(report: &Report) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn period(report: &Report) -> Option<Vec<u32>>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn error(report: &Report) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn last(report: &Report) -> Option<bool>;
}
