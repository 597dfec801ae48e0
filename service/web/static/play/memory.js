// What survives a reload, for every tab. Where the browser forbids storage, it lasts as long as the page.

const PREFIX = "solitaire.";
const fallback = new Map();
let persisting;

function inStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

export const memory = {
  get: (name) => fallback.get(name) ?? inStorage((storage) => JSON.parse(storage.getItem(PREFIX + name))) ?? undefined,

  /** Null removes it. */
  set(name, value) {
    fallback.set(name, value);
    inStorage((storage) => {
      if (value === null) storage.removeItem(PREFIX + name);
      else storage.setItem(PREFIX + name, JSON.stringify(value));
      fallback.delete(name);
    });
    if (value === null) fallback.delete(name);
  },

  /** @returns {string[]} */
  namesFrom(start) {
    const stored = inStorage(Object.keys, []).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
    return [...new Set([...stored, ...fallback.keys()])].filter((name) => name.startsWith(start));
  },

  /** Asks the browser not to erase it. Firefox puts that to the player, so call it once they play. */
  persist() {
    persisting ??= navigator.storage?.persist().catch(() => false);
  },

  /** False while something is held that a reload would lose. */
  get isLasting() {
    return !fallback.size;
  },
};
