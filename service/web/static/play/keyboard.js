// Playing by keyboard or screen reader. Each pile is a button.

export function followKeyboard(table, chooser, isBusy) {
  // A pointer's click goes to the table, which captured it. Only keys and screen readers reach a pile.
  table.element.addEventListener("click", ({ target }) => {
    const { pile } = target.closest(".pile")?.dataset ?? {};
    if (pile && (pile === "stock" || !isBusy())) chooser.tap(pile);
  });

  function focusNeighbour(step) {
    const piles = [...table.piles.values()].map((pile) => pile.element);
    const index = piles.indexOf(document.activeElement);
    piles.at(index < 0 ? 0 : (index + step) % piles.length)?.focus();
  }

  const keys = {
    arrowleft: () => focusNeighbour(-1),
    arrowright: () => focusNeighbour(1),
    arrowup: () => chooser.resize(1),
    arrowdown: () => chooser.resize(-1),
    escape: () => chooser.hold(null),
    d: () => chooser.onStock(),
  };

  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isChord = event.ctrlKey || event.metaKey;
    if (document.querySelector("dialog[open]") || event.altKey) return;
    if (isChord && !["z", "y"].includes(key)) return;
    const shortcut = key === "z" && event.shiftKey ? "y" : key;
    const button = [...document.querySelectorAll("[aria-keyshortcuts]:not([hidden])")].find(
      (each) => each.getAttribute("aria-keyshortcuts") === shortcut,
    );
    if (!button && !keys[key]) return;
    event.preventDefault();
    if (button) button.click();
    else keys[key]();
  });
}
