// Passes the browser's pointer and key events to the Input, and tells a double tap from two taps.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 20;
const REPEATING_KEYS = ["arrowleft", "arrowright", "z", "y", "tab"];

let lastTap = null;

const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** Whether this is the second half of a double tap. After one that `mayRepeat`, the next is not. */
function isRepeat(event, mayRepeat) {
  const tap = { ...pointOf(event), time: event.timeStamp };
  const isNear = lastTap && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PIXELS;
  if (isNear && Math.abs(tap.time - lastTap.time) < DOUBLE_TAP_MS) return true;
  lastTap = mayRepeat ? null : tap;
  return false;
}

/** A double tap presses a button once, and spares whatever has taken the button's place. */
export function ignoreDoubleClicks() {
  function filter(event) {
    // A key's click has no `detail`. A label clicks its control too, so fields are left alone.
    if (!event.detail || event.target.closest("#table, label")) return;
    if (!isRepeat(event, !event.target.closest("button:not(.repeats), a"))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  document.addEventListener("click", filter, { capture: true });
}

export function followPointer(table, input) {
  const on = (type, listener) => table.element.addEventListener(type, (event) => event.isPrimary && listener(event));
  let mayRepeat = false;

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    const cards = cardsAt(table, table.at(pointOf(event)));
    // A second row dealt by a slip would be dear.
    mayRepeat = table.piles.get(cards?.from)?.kind === "stock" && !table.dealsRows;
    table.element.setPointerCapture(event.pointerId);
    input.press(cards, pointOf(event));
  });
  on("pointermove", (event) => event.buttons && input.drag(pointOf(event)));
  on("pointerup", (event) => input.release(pointOf(event), isRepeat(event, mayRepeat)));
  on("pointercancel", () => input.cancel());
}

function cardsAt(table, element) {
  const { pile: from, card, count } = element?.dataset ?? {};
  if (!from) return null;
  if (table.isCovered(from) || table.piles.get(from).kind === "stock") return { from };
  if (!card) return { from, beside: element };
  if (table.piles.get(from).fan === "down") return { from, count: Number(count), element, isRough: element.matches(".folded") };
  // A drag from anywhere on a fanned waste takes its top card, but a tap means the card under the finger.
  const buried = table.piles.get(from).fan === "right" && element !== table.landing(from) && element;
  return { from, count: 1, element: table.landing(from), buried };
}

/** Each pile is a button. The page's own buttons name their keys in `aria-keyshortcuts`. */
export function followKeyboard(table, input) {
  table.element.addEventListener("click", ({ target, detail }) => {
    if (!detail && target.matches(".pile")) input.choose(target.dataset.pile);
  });

  function focusNeighbour(step) {
    const piles = [...table.piles.values()];
    const index = piles.findIndex((pile) => pile.element === document.activeElement);
    const inTurn = piles.map((_, turn) => piles.at(index < 0 ? turn : (index + step * (turn + 1)) % piles.length));
    inTurn.find((pile) => table.openPiles.includes(pile))?.element.focus();
  }

  const keys = {
    arrowleft: () => focusNeighbour(-1),
    arrowright: () => focusNeighbour(1),
    arrowup: () => input.resize(1),
    arrowdown: () => input.resize(-1),
    escape: () => input.cancel(),
    a: () => input.sendAway(document.activeElement.dataset.pile),
    d: () => input.command(input.actions.turnStock),
  };

  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (document.body.dataset.screen !== "game" || document.querySelector("dialog[open]") || event.altKey) return;
    if ((event.ctrlKey || event.metaKey) && !["z", "y"].includes(key)) return;
    if (event.repeat && !REPEATING_KEYS.includes(key)) return key === "enter" && event.preventDefault();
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
