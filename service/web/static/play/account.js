// The player: their name, their devices, and their data.

import { allOf, get, patch, post, remove, SEARCH } from "./api.js";
import { joined, moment } from "./catalog.js";
import { button, element, fill, form, link, note, paragraph, row } from "./elements.js";
import { choice, confirmed, goTo, say, showPage } from "./frame.js";
import { memory } from "./memory.js";

const [BRING, LEAVE] = ["Bring them along", "Leave them"];

const thisDevice = async () => (await allOf("players/me/tokens")).find(({ current }) => current);
const heading = (text) => element("h3", {}, text);

export async function showAccount() {
  const [player, tokens] = await Promise.all([get("players/me"), allOf("players/me/tokens")]);
  const code = element("div", { role: "status" });
  showPage(
    { title: "My account" },
    nameForm(player),
    heading("Play on another device"),
    paragraph("Your games belong to this browser. Link a second device, and they are safe if you lose one."),
    button("Get a code", () => showCode(code)),
    code,
    codeForm(),
    heading("Your devices"),
    element("ul", { className: "list" }, tokens.map(deviceItem)),
    heading("Your data"),
    row(button("Download my data", download), button("Delete everything", deletePlayer, "danger")),
  );
}

function lineForm(label, properties, action, submit) {
  const input = element("input", { id: properties.name, ...properties });
  const title = element("label", { htmlFor: input.id }, label);
  return form(() => submit(input.value.trim()), title, row(input, element("button", {}, action)));
}

export function nameForm(player, onSaved = () => {}) {
  const limit = { pattern: ".{0,32}", title: "Up to 32 characters" };
  const properties = { name: "name", value: player.name ?? "", placeholder: "Guest", autocomplete: "nickname", ...limit };
  return lineForm("Your name on leaderboards", properties, "Save", async (name) => {
    await patch("players/me", { name: name || null });
    await onSaved();
    say(name ? "Your name is saved." : "Your name is cleared.");
  });
}

async function showCode(place) {
  const { code, expires_at: end } = await post("players/me/link-codes");
  const advice = `On the other device, open My account and enter this code. It works once, until ${moment(end)}.`;
  fill(place, element("p", { className: "code" }, code), note(advice));
}

function codeForm({ hasPlayer = true } = {}) {
  const properties = { name: "code", required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: false };
  return lineForm("A code from your other device", properties, "Link", async (code) => {
    const plan = hasPlayer ? await planForGames() : LEAVE;
    if (!plan) return;
    const old = hasPlayer ? await thisDevice() : {};
    const body = { link_code: code, device: old.device, merge_guest: plan === BRING };
    const { token, merged } = await post("tokens", body, { isAnonymous: plan !== BRING, checksCode: true });
    becomePlayer(token);
    // A merge brings the old token too, which would list this device twice.
    if (merged) await removeOnce(`players/me/tokens/${old.id}`, "not_found");
    goTo("games");
  });
}

/** Linking replaces this browser's token, which may be the only way to its games. */
async function planForGames() {
  const [games, tokens, identities] = await Promise.all(["games", "players/me/tokens", "players/me/identities"].map((path) => allOf(path)));
  // Only a guest can be merged, and anyone else can sign in again.
  if (identities.length || !games.some((game) => game.version)) return LEAVE;
  const consequence =
    tokens.length > 1
      ? "They join the other account, with your record and the devices that are linked here. If you leave them, they stay with those devices."
      : "They join the other device's games, with your record. If you leave them, they stay behind for good.";
  return choice("Bring the games played here?", consequence, BRING, LEAVE);
}

function becomePlayer(token) {
  memory.set("token", token);
  memory.set("game", null);
}

function deviceItem({ id, device, created_at: time, last_used_on: day, current }) {
  function askForName() {
    const properties = { name: `device-${id}`, value: device ?? "", pattern: ".{0,40}", title: "Up to 40 characters", autocomplete: "off" };
    const rename = async (name) => {
      const renamed = deviceItem(await patch(`players/me/tokens/${id}`, { device: name || null }));
      item.replaceWith(renamed);
      renamed.querySelector("button").focus();
      say(name ? "The device's name is saved." : "The device's name is cleared.");
    };
    fill(item, lineForm(current ? "This device's name" : "That device's name", properties, "Save name", rename));
    item.querySelector("input").focus();
  }
  async function unlink() {
    if (!(await confirmed("Remove that device?", "It will need a new code to reach your games.", "Remove"))) return;
    await removeOnce(`players/me/tokens/${id}`, "not_found");
    await showAccount();
  }
  const lastUse = day && `Last used ${new Date(day).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" })}`;
  const summary = element(
    "div",
    {},
    element("b", {}, device ?? (current ? "This device" : "Another device")),
    note(joined(current && device && "This device", `Since ${moment(time)}`, !current && lastUse)),
  );
  const item = element("li", {}, summary, row(button(device ? "Rename" : "Name it", askForName), !current && button("Remove", unlink)));
  return item;
}

/** If the first reply was lost, the retry finds the thing gone and fails with `goneCode`. */
async function removeOnce(path, goneCode) {
  try {
    await remove(path);
  } catch (problem) {
    if (problem.code !== goneCode) throw problem;
  }
}

async function download() {
  const data = JSON.stringify(await get("players/me/export", { pace: { ...SEARCH, timeout: 600_000 } }));
  const href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
  element("a", { href, download: "solitaire.json" }).click();
}

async function deletePlayer() {
  const consequence = "Your name, games, record and leaderboard places go, on every device. This cannot be undone.";
  if (!(await confirmed("Delete everything?", consequence, "Delete"))) return;
  await removeOnce("players/me", "unauthorized");
  becomePlayer(null);
  showPage({ title: "Everything is deleted" }, paragraph("If you play again, you start as a new guest."), link("Play", "", "primary"));
}

/** The token is kept until the player chooses, in case the fault is the server's. */
export function showUnknownPlayer() {
  function startAfresh() {
    becomePlayer(null);
    // An invitation still holds for the new player, but the old one's games do not.
    goTo(location.hash.startsWith("#/challenges/") ? location.hash.slice(2) : "");
  }
  showPage(
    { title: "We cannot find your games" },
    paragraph("This device was removed from your account, or the account was deleted."),
    button("Start afresh", startAfresh, "primary"),
    codeForm({ hasPlayer: false }),
  );
}
