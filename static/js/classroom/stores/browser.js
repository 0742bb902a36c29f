/** Where a set keeps its work when no learning platform does. src/embed/classroom/work_store.rs uses these. */

/** Keeps work until the page closes. The other stores extend it. */
export class MemoryStore {
  /** Who the platform says is working. @type {string | undefined} */
  studentId;
  /** @type {string | undefined} */
  studentName;
  /** The most characters of work that it can hold. */
  capacity = Infinity;
  /** Whether scores reach a platform, so that nothing need be handed in. */
  isReporting = false;
  /** The key of a message about what is going wrong. @type {string | undefined} */
  warning;
  /** Called when a host sends its stored work. @type {(work: string | undefined, namesTheStudent: boolean) => void} */
  onHostWork = () => {};
  /** @type {Map<string, string>} */
  #kept = new Map();

  /** The name that was typed last. */
  get lastStudent() {
    return this.read("student");
  }

  set lastStudent(name) {
    this.write("student", name);
  }

  /** @param {string} key */
  read(key) {
    return this.#kept.get(key);
  }

  /**
   * @param {string} key
   * @param {string | undefined} text
   */
  write(key, text) {
    if (text === undefined) this.#kept.delete(key);
    else this.#kept.set(key, text);
  }

  /** @param {string} key Names the set and the student. */
  load(key) {
    return this.read(key);
  }

  /** @param {import("#built/classroom").SavedWork} work */
  save({ key, text }) {
    this.write(key, text);
  }
}

const PREFIX = "grundy-board:";

/** Keeps work in local storage, and until the page closes where that is blocked or full. */
export class LocalStore extends MemoryStore {
  usesStorage = true;

  /**
   * @override
   * @param {string} key
   */
  read(key) {
    try {
      return (this.usesStorage ? localStorage.getItem(PREFIX + key) : null) ?? super.read(key);
    } catch {
      return super.read(key);
    }
  }

  /**
   * @override
   * @param {string} key
   * @param {string | undefined} text
   */
  write(key, text) {
    super.write(key, text);
    if (!this.usesStorage) return;
    try {
      if (text === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
    } catch {
      this.warning ??= "set.no-storage";
    }
  }
}
