//! What the misère explorer needs from its page, which is `static/js/site/explore-misere.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface QuotientReport { done?: number; order?: number; numbers?: Uint32Array; error?: string }
export interface MisereHost {
  start(rules: string, heaps: number, hear: (report: QuotientReport) => void): void;
  cancel(): void;
  play(position: string | undefined): void;
  save(rules: string, extension: string, text: string): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The misère explorer's page.
    #[wasm_bindgen(typescript_type = "MisereHost")]
    pub type MisereHost;
    /// Stops any run, and starts another.
    #[wasm_bindgen(method)]
    pub(super) fn start(
        host: &MisereHost,
        rules: &str,
        heaps: u32,
        hear: &Closure<dyn Fn(QuotientReport)>,
    );
    #[wasm_bindgen(method)]
    pub(super) fn cancel(host: &MisereHost);
    #[wasm_bindgen(method)]
    pub(super) fn play(host: &MisereHost, position: Option<String>);
    #[wasm_bindgen(method)]
    pub(super) fn save(host: &MisereHost, rules: &str, extension: &str, text: &str);

    /// How far a run has got. The last report has the quotient's numbers, or an error.
    pub type QuotientReport;
    #[wasm_bindgen(method, getter)]
    pub(super) fn done(report: &QuotientReport) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn order(report: &QuotientReport) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn numbers(report: &QuotientReport) -> Option<Vec<u32>>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn error(report: &QuotientReport) -> Option<String>;
}
