export type Seat = "you" | "computer" | "first" | "second";

export type Task =
  | "winning-move"
  | "all-winning-moves"
  | "outcome"
  | "grundy-value"
  | "label-outcomes"
  | "label-values"
  | "win"
  | "nim-sum"
  | "p-rule"
  | "period"
  | "written";

export interface BoardState {
  /** The position in notation; empty until the board is ready. */
  position: string;
  /** Null when the game is over or has not begun. */
  turn: Seat | null;
  winner: Seat | null;
}

/** All of these bubble and are composed. */
export interface GrundyEventMap {
  "grundy-move": CustomEvent<{ by: Seat; from: string; to: string }>;
  "grundy-over": CustomEvent<{ winner: Seat }>;
  /** `position` is the one that the question is about. `correct` is null for a written answer. */
  "grundy-answer": CustomEvent<{ task: Task; correct: boolean | null; attempts: number; position: string }>;
  "grundy-give-up": CustomEvent<{ task: Task; attempts: number; position: string }>;
  /** From a set, whenever its `result` changes. */
  "grundy-score": CustomEvent<SetResult>;
  /** `fatal` is set if every board on the page has stopped, and `retrying` if the solver could not load. */
  "grundy-error": CustomEvent<{ message: string; fatal?: true; retrying?: true }>;
  /** `state`, `setup` or the result of `save()` may have changed. */
  "grundy-change": CustomEvent<object>;
}

/**
 * A board for impartial games.
 *
 * @element grundy-board
 * @slot - Shown until the board is ready.
 *
 * @fires {GrundyEventMap['grundy-move']} grundy-move - A move was made.
 * @fires {GrundyEventMap['grundy-over']} grundy-over - The game has ended.
 * @fires {GrundyEventMap['grundy-answer']} grundy-answer - An answer to the exercise was judged.
 * @fires {GrundyEventMap['grundy-give-up']} grundy-give-up - The student gave the exercise up.
 * @fires {GrundyEventMap['grundy-error']} grundy-error - A value was refused, or something could not load.
 * @fires {GrundyEventMap['grundy-change']} grundy-change - `state`, `setup` or the result of `save()` may have changed.
 *
 * @csspart board - The whole board.
 * @csspart square - A square, numbered by `data-square`.
 * @csspart chip - A chip, on the square that `data-square` names.
 * @csspart heap - A heap, or a row of pins.
 * @csspart token - One token of a heap.
 * @csspart value - A Grundy value, which `data-grundy` repeats.
 * @csspart status - The line that says whose turn it is.
 * @csspart overlay - The explanation of the position.
 * @csspart error - The message about a bad value or a failed load.
 * @csspart rules - The statement of the rules.
 * @csspart move-bar - The fields and buttons that finish a move.
 * @csspart result - The card that says who won a finished game.
 * @csspart controls - The row of buttons.
 * @csspart task - The exercise's question and answers.
 * @csspart question - The teacher's own question.
 * @csspart another - The button that deals another exercise.
 * @csspart note - The advice to write a position in straight quotes.
 *
 * @cssprop --grundy-background - The board's background.
 * @cssprop --grundy-text - The colour of text.
 * @cssprop --grundy-muted - The colour of secondary text.
 * @cssprop --grundy-line - The colour of borders.
 * @cssprop --grundy-square - The colour of squares.
 * @cssprop --grundy-chip - One colour for every piece.
 * @cssprop --grundy-accent - The colour of what is picked or can be pressed.
 * @cssprop --grundy-win - The colour of winning moves.
 * @cssprop --grundy-error - The colour of errors.
 * @cssprop --grundy-font - The font family.
 * @cssprop --grundy-font-size - The size of text.
 * @cssprop --grundy-radius - The radius of the board's corners.
 * @cssprop --grundy-square-height - The height of a square.
 * @cssprop --grundy-token-size - The size of a token.
 * @cssprop --grundy-max-height - The height beyond which a large board scrolls.
 */
export class GrundyBoardElement extends HTMLElement {
  /**
   * Rules in the notation, or a sum such as `nim + kayles`.
   * @attr game
   * @default scoring
   */
  game: string | null;
  /**
   * Numbers for `game`, or a whole line of notation. Without it the board deals.
   * @attr position
   */
  position: string | null;
  /**
   * Squares on the strip; dealt heaps are smaller than it.
   * @attr heap-size
   * @default 16
   */
  heapSize: string | null;
  /**
   * Chips or heaps to deal.
   * @attr counters
   * @default 3
   */
  counters: string | null;
  /**
   * Scoring's longest move, or `none`.
   * @attr max-step
   * @default 3
   */
  maxStep: string | null;
  /**
   * The last to move loses.
   * @attr misere
   */
  misere: boolean;
  /**
   * `perfect`, `strong`, `casual` or `human`.
   * @attr opponent
   * @default perfect
   */
  opponent: string | null;
  /**
   * `you` or `computer`.
   * @attr first
   * @default you
   */
  first: string | null;
  /**
   * The overlay is on.
   * @attr show-grundy
   */
  showGrundy: boolean;
  /**
   * `none`, `minimal` or `full`.
   * @attr controls
   * @default minimal
   */
  controls: string | null;
  /**
   * `off` removes hints and the overlay's switch.
   * @attr hints
   * @default on
   */
  hints: string | null;
  /**
   * Makes the board a checked exercise.
   * @attr task
   */
  task: string | null;
  /**
   * Repeats the deal and the replies; `ask` uses the student's name.
   * @attr seed
   */
  seed: string | null;
  /**
   * `auto`, `light` or `dark`.
   * @attr theme
   * @default auto
   */
  theme: string | null;
  /**
   * `strip` or `heaps`, for a game that can be drawn either way.
   * @attr view
   */
  view: string | null;
  /**
   * What the overlay and feedback may use: any of `outcomes values sum why mex table graph`.
   * @attr explain
   */
  explain: string | null;
  /**
   * A prepared line: the position after each move, parted by semicolons.
   * @attr moves
   */
  moves: string | null;
  /**
   * Any text, which is mixed into the seed, so that boards with one seed deal differently.
   * @attr variant
   */
  variant: string | null;
  /**
   * Markdown with `$…$` mathematics, which is shown in place of the task's own wording.
   * @attr question
   */
  question: string | null;
  /**
   * In a set that has a `key`: the problem's lasting identity.
   * @attr key
   */
  key: string | null;
  /**
   * In a set: what the problem is worth.
   * @attr points
   * @default 1
   */
  points: string | null;

  /** Resolves once the board is drawn and dealt; rejects if it cannot load. */
  readonly ready: Promise<void>;
  readonly state: BoardState;
  /** The URL query that opens this game at its start. Setting it sets the attributes. */
  setup: string;

  /** Makes the move that leads to `position`. Throws if there is none, or it is not your turn. */
  play(position: string): void;
  /**
   * Submits an answer as if it were typed, and gives whether it is right, or null if only a teacher can say. It
   * rejects, at the cost of no attempt, if the text cannot be read or no open task takes one.
   */
  answer(text: string): Promise<boolean | null>;
  undo(): void;
  redo(): void;
  restart(): void;
  /** Deals a new position with the same rules. */
  deal(): void;
  /** The game as text, which every later release can `load`. */
  save(): string;
  /** Opens a saved game, or throws and changes nothing. A newer format throws a "VersionError". */
  load(saved: string): void;
  /** The position as a self-contained SVG document, with the values if the board shows them. */
  svg(): Promise<string>;
}

export interface ProblemResult {
  position: string;
  task: Task;
  state: "open" | "solved" | "failed" | "given-up" | "submitted";
  /** The answers given, a right one included. */
  attempts: number;
  key: string | null;
  points: number;
  /** A written answer has earned 0 until a teacher marks it. */
  earned: number;
}

export interface SetResult {
  /** Null until the student is known. */
  student: string | null;
  /** The share of the points that has been earned, from 0 to 1. */
  score: number;
  problems: ProblemResult[];
}

/**
 * A set of exercises, which deals for one student, keeps their work and scores it.
 *
 * @element grundy-set
 * @slot - The problems, each a `<grundy-board>` with a `task`, and any prose.
 *
 * @fires {GrundyEventMap['grundy-score']} grundy-score - `result` has changed.
 *
 * @csspart header - The title, the student and the score.
 * @csspart hand-in - Where the student hands the work in.
 * @csspart error - The message about a set that cannot be made.
 */
export class GrundySetElement extends HTMLElement {
  /**
   * The title. In a set with no `key`, it is part of each deal's seed.
   * @attr name
   */
  name: string | null;
  /**
   * The set's lasting identity, which lets it be edited without losing deals or work.
   * @attr key
   */
  key: string | null;
  /**
   * `partial` lets a table or a list of moves that is partly right earn part of its points.
   * @attr credit
   * @default all
   */
  credit: string | null;
  /**
   * Who is working. Without it the student is asked once, or named by the LMS.
   * @attr student
   */
  student: string | null;
  /**
   * How many wrong answers close a problem. One always closes a two-way choice.
   * @attr attempts
   * @default 3
   */
  attempts: string | null;
  /**
   * `closed` shows a problem's answer once it closes; `never` leaves the answers to the teacher.
   * @attr reveal
   * @default closed
   */
  reveal: string | null;
  /**
   * `scorm` looks for a SCORM 1.2 `API`; `splice` posts to the parent.
   * @attr report
   */
  report: string | null;

  /** Resolves once the student is known and every problem is dealt; rejects if the set cannot be made. */
  readonly ready: Promise<void>;
  readonly result: SetResult;

  /** The student's answers, as text to send to the teacher. Throws until the set is ready. */
  handIn(): string;
  /** Judges the answers in a hand-in again. Rejects one that is damaged, or from another set. */
  mark(text: string): Promise<SetResult>;
}

export interface Analysis {
  outcome: "P" | "N";
  /** The normal-play value, under misère too. */
  grundy: number;
  /** The normal-play value of each chip, heap or queen. */
  parts: number[];
  /** The positions that winning moves lead to. */
  winningMoves: string[];
}

export function analyze(position: string, options?: { misere?: boolean; signal?: AbortSignal }): Promise<Analysis>;

export interface Progress {
  done: number;
  total: number;
  /** The values so far: a view on the array that will be the result. */
  values: Uint32Array;
  /** Null until there is enough to go on. A period that gets proved ends the work sooner. */
  secondsLeft: number | null;
}

export interface SequenceOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Sequence {
  /** g(0) to g(count - 1). */
  values: Uint32Array;
  /** g(n + length) = g(n) + saltus from `start` on; null unless that is proved. */
  period: { start: number; length: number; saltus: number } | null;
}

export function sequence(rules: string, count: number, options?: SequenceOptions): Promise<Sequence>;

export interface QuotientOptions {
  /** The largest heap to solve. */
  heaps: number;
  signal?: AbortSignal;
  /** `done` is the largest heap that is solved, and `order` is the size of its quotient. */
  onProgress?: (progress: { done: number; total: number; order: number }) => void;
}

export interface Quotient {
  /** A name for each element, as a word in the generators, such as "ab2". Element 0 is the identity. */
  elements: string[];
  /** The multiplication table, by index. */
  product: number[][];
  /** The P-portion: the elements of the P-positions. */
  p: number[];
  /** The element of each heap, from 0 to `heaps`. */
  pretending: number[];
  /** The period of `pretending`; null unless these heaps prove it. */
  period: { start: number; length: number } | null;
}

/** Past its budget it rejects with an error whose `solved` is the `Quotient` of the heaps that it finished. */
export function misereQuotient(rules: string, options: QuotientOptions): Promise<Quotient>;

declare global {
  interface HTMLElementTagNameMap {
    "grundy-board": GrundyBoardElement;
    "grundy-set": GrundySetElement;
    /** Draws the Markdown in its `markdown` attribute. */
    "grundy-prose": HTMLElement;
  }
  interface GlobalEventHandlersEventMap extends GrundyEventMap {}
  interface Window {
    /** Set by grundy-board.standalone.js. */
    GrundyBoard?: { analyze: typeof analyze; sequence: typeof sequence; misereQuotient: typeof misereQuotient };
  }
}
