//! The worlds and their levels. `tests.rs` holds each level to the rules that it was designed by.

use super::World;

pub(crate) static WORLDS: [World; 8] = [
World { name: "race", lesson: "positions", picture: "strip", levels: [/*race*/""; 8] },
World { name: "copycat", lesson: "copying", picture: "twins", levels: [/*copycat*/""; 8] },
World { name: "bundles", lesson: "nim", picture: "piles", levels: [/*bundles*/""; 8] },
World { name: "last", lesson: "misere", picture: "misere", levels: [/*last*/""; 8] },
World { name: "split", lesson: "breaking", picture: "pins", levels: [/*split*/""; 8] },
World { name: "disguise", lesson: "disguises", picture: "stairs", levels: [/*disguise*/""; 8] },
World { name: "double", lesson: "mixed", picture: "sum", levels: [/*double*/""; 8] },
World { name: "queen", lesson: "wythoff", picture: "queen", levels: [/*queen*/""; 8] },
];
