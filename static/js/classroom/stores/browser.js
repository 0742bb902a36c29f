/** The browser's copy of a set's work. src/embed/classroom/work_store.rs uses these. */

const PREFIX = "grundy-board:";

/** Keeps work until the page closes. */
export class MemoryStore {
  /** Whether the browser has refused to store something. */
  isFailing = false;
  /** @type {import("./scorm.js").ScormSession | undefined} */
  scorm;
  /** @type {import("./splice.js").Book | undefined} */
  book;
  /** @type {Map<string, string>} */
  kept = new Map();

  /** @param {string} key */
  read(key) {
    return this.kept.get(key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.kept.set(key, text);
  }

  /** The name that was typed last. */
  recallStudent() {
    return this.read("student") || undefined;
  }

  /** @param {string} name It is blank when the student is about to change. */
  rememberStudent(name) {
    this.write("student", name);
  }
}

/** What this tab remembers through a reload. Where that is blocked, it remembers nothing. */
export const tabMemory = {
  /** @param {string} key */
  get(key) {
    try {
      return sessionStorage.getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  },

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    try {
      sessionStorage.setItem(PREFIX + key, text);
    } catch {
      // The student is then asked again, which loses no work.
    }
  },
};

/** Keeps work in local storage. What that refuses is kept until the page closes. */
export class LocalStore extends MemoryStore {
  /**
   * @override
   * @param {string} key
   */
  read(key) {
    try {
      return super.read(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @override
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
      this.kept.delete(key);
    } catch {
      super.write(key, text);
    }
    this.isFailing = this.kept.size > 0;
  }

  /**
   * Each tab keeps to its own student. A new tab takes the last name typed, unless it is in a book, where someone
   * else may have logged in since and would be sent that student's score.
   * @override
   */
  recallStudent() {
    const name = tabMemory.get("student") ?? (this.book ? undefined : super.recallStudent());
    if (name) tabMemory.set("student", name);
    return name || undefined;
  }

  /**
   * @override
   * @param {string} name
   */
  rememberStudent(name) {
    tabMemory.set("student", name);
    super.rememberStudent(name);
  }
}
