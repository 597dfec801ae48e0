// What survives a reload. Where the browser forbids storage, it lasts as long as the page.

const fallback = new Map();

export const memory = {
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(`solitaire.${name}`)) ?? fallback.get(name);
    } catch {
      return fallback.get(name);
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(`solitaire.${name}`, JSON.stringify(value));
    } catch {
      fallback.set(name, value);
    }
  },
};
