export const byId = (id) => document.getElementById(id);

/** Children are appended as text or nodes, never as markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
