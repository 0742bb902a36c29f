/** An element's events. They stay in order, even when a listener makes a move of its own. */

export class Outbox {
  #element;
  #save;
  /** @type {CustomEvent[]} */
  #waiting = [];
  #held = false;
  /** The save at the last `grundy-change`, or undefined if that followed a move. @type {string | undefined} */
  #announced;
  #moved = false;

  /**
   * @param {EventTarget} element
   * @param {() => string | undefined} save Gives the game in its saved form.
   */
  constructor(element, save) {
    this.#element = element;
    this.#save = save;
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  add(type, detail) {
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  clear() {
    this.#waiting = [];
  }

  /**
   * Runs `work`, and keeps its events for the next `send`.
   * @param {() => void} work
   */
  hold(work) {
    const wasHeld = this.#held;
    this.#held = true;
    try {
      work();
    } finally {
      this.#held = wasHeld;
    }
  }

  send() {
    if (this.#held) return;
    this.hold(() => {
      for (let event; (event = this.#waiting.shift());) {
        if (event.type !== "grundy-change" || this.#hasChanged()) this.#element.dispatchEvent(event);
        this.#moved ||= event.type === "grundy-move";
      }
    });
  }

  /** Whether the game really changed. Without this, a listener that sets the same values again would loop for ever. */
  #hasChanged() {
    const before = this.#announced;
    const moved = this.#moved;
    this.#announced = moved ? undefined : this.#save();
    this.#moved = false;
    return moved || this.#announced !== before;
  }
}
