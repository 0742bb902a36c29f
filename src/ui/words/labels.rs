//! Fixed labels.

pub const BOARD: &str = "Board";
pub const SPLIT: &str = "Split";
pub const EARLIER_HEAPS: &str = "Earlier heaps";
pub const LATER_HEAPS: &str = "Later heaps";

pub const TAKE: &str = "Take";
pub const SPLIT_AT: &str = "Split after";
pub const PREVIOUS_MOVE: &str = "Previous option";
pub const NEXT_MOVE: &str = "Next option";
pub const PLAY_MOVE: &str = "Play move";
pub const CANCEL: &str = "Cancel";

pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const RESTART: &str = "Restart";
pub const NEW_DEAL: &str = "New deal";
pub const FULL_SCREEN: &str = "Full screen";
pub const SHOW_GRUNDY: &str = "Show Grundy values";

pub const SETTINGS: &str = "Set-up";
pub const GAME: &str = "Game";
pub const SUM: &str = "A sum of games";
pub const SUM_EXAMPLE: &str = "nim + lasker + scoring(3)";
pub const HEAP_SIZE: &str = "Heap size";
pub const AUTOMATIC: &str = "automatic";
pub const COUNTERS: &str = "# Counters";
pub const MAX_STEP: &str = "Max step";
pub const OPPONENT: &str = "Opponent";
pub const OPPONENTS: [&str; 4] = ["Perfect", "Strong", "Casual", "A second person"];
pub const FIRST: &str = "First move";
pub const STARTERS: [&str; 2] = ["You", "Computer"];
pub const POSITION: &str = "Position";
pub const MISERE: &str = "Misère play";

pub const MOVES: &str = "Moves";
pub const MOVE_LIST: &str = "Move list";
pub const NO_MOVES: &str = "No moves yet.";
pub const REVIEW: &str = "Review";
pub const RETRY: &str = "Retry";

pub const NAME: &str = "Your name";
pub const START: &str = "Start";
pub const NO_WINNING_MOVE: &str = "There is none";
pub const THAT_IS_ALL: &str = "That is all";
pub const IT_IS_P: &str = "P-position";
pub const IT_IS_N: &str = "N-position";
pub const GRUNDY_VALUE: &str = "Grundy value";
pub const CHECK: &str = "Check";
pub const I_START: &str = "I start";
pub const COMPUTER_STARTS: &str = "Computer starts";
pub const TRY_AGAIN: &str = "Try again";
pub const GIVE_UP: &str = "Give up";
pub const PLAY_ON: &str = "Play on";
pub const ANOTHER: &str = "Another one";

pub const NIM_SUM: &str = "Nim-sum";
pub const WHY_WIN: &str = "Why does this move win?";
pub const WHY_FAIL: &str = "Why does every move fail?";
pub const WHY_OVER: &str = "Why is this the result?";
pub const MEX: &str = "Where a value comes from";
pub const POINT_AT: &str = "Each label on the board gives the Grundy value g, and P or N, for that chip or heap alone. Point at one, tap it or focus it to see it worked out.";
pub const TABLE: &str = "Table of values";
pub const OPEN_TABLE: &str = "Work the values out step by step";
pub const CLOSE_TABLE: &str = "Close the table";
pub const TABLE_START: &str =
    "Each value needs only those before it. Guess the next one, then check.";
pub const NEXT_VALUE: &str = "Next value";
pub const BACK: &str = "Back";
pub const FILL: &str = "Fill in";
