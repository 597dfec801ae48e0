// The player: their name, their devices, and their data.

import { locale, sentences, t } from "../table/words.js";
import { allOf, deviceName, get, patch, post, remove, SEARCH, setToken } from "./api.js";
import { joined, moment } from "./catalog.js";
import { button, element, fill, form, link, note, paragraph, row } from "./elements.js";
import { choice, confirmed, goTo, say, showPage } from "./frame.js";
import { dropHand } from "./hand.js";
import { forget, keptIds, unsent, waitingIds } from "./kept.js";
import { memory } from "./memory.js";
import { dropStandIns } from "./own-day.js";
import { Problem } from "./problem.js";

const bring = () => t("Bring them along");
const leave = () => t("Leave them");

const thisDevice = async () => (await allOf("players/me/tokens")).find(({ current }) => current);
export const banInWords = () => t("An admin has banned you from the leaderboards. You can still play.");
const heading = (text) => element("h3", {}, text);

export async function showAccount() {
  const [player, tokens] = await Promise.all([get("players/me"), allOf("players/me/tokens")]);
  const code = element("div", { role: "status" });
  showPage(
    { title: t("My account") },
    player.banned && paragraph(element("b", {}, banInWords())),
    player.name_locked ? lockedName(player) : nameForm(player),
    heading(t("Play on another device")),
    paragraph(t("Your games belong to this browser. Link a second device, and they are safe if you lose one.")),
    button(t("Get a code"), () => showCode(code, player)),
    code,
    codeForm(),
    heading(t("Your devices")),
    element("ul", { className: "list" }, tokens.map(deviceItem)),
    heading(t("Your data")),
    row(button(t("Download my data"), download), button(t("Delete everything"), deletePlayer, "danger")),
  );
}

function lineForm(label, properties, action, submit) {
  const input = element("input", { id: properties.name, ...properties });
  const title = element("label", { htmlFor: input.id }, label);
  return form(() => submit(input.value.trim()), title, row(input, element("button", {}, action)));
}

export function nameForm(player, onSaved = () => {}) {
  const properties = { name: "name", value: player.name ?? "", placeholder: t("Guest"), autocomplete: "nickname" };
  return lineForm(t("Your name on leaderboards"), properties, t("Save"), async (name) => {
    await patch("players/me", { name: name || null });
    await onSaved();
    say(name ? t("Your name is saved.") : t("Your name is cleared."));
  });
}

const lockedName = ({ name }) => paragraph(element("b", {}, element("bdi", {}, name ?? t("Guest"))), element("br", {}), t("An admin has locked your name, so you cannot change it."));

async function showCode(place, { banned }) {
  const { code, expires_at: end } = await post("players/me/link-codes");
  const advice = t("On the other device, open My account and enter this code. It works once, until {time}.", { time: moment(end) });
  fill(place, element("p", { className: "code" }, code), note(sentences(advice, banned && t("Your ban will apply to that device, and to the games that it brings."))));
}

function codeForm({ hasPlayer = true } = {}) {
  const properties = { name: "code", required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: false };
  return lineForm(t("A code from your other device"), properties, t("verb|Link"), async (code) => {
    const plan = hasPlayer ? await planForGames() : leave();
    if (!plan) return;
    const old = hasPlayer ? await thisDevice() : null;
    const token = await redeem(code, old?.device ?? deviceName(), plan === bring());
    // The old token would stay in a list of devices. Only it can revoke itself, so that is sent first.
    const leaving = old && token !== memory.get("token") && removeUnless(`players/me/tokens/${old.id}`, "unauthorized", "last_token");
    becomePlayer(token);
    await leaving;
    goTo("games");
  });
}

/** Gives a token for the code's account. If the reply is lost, the retry finds the code used. */
async function redeem(code, device, merges) {
  const playerId = async () => (await get("players/me")).id;
  const guest = merges && (await playerId());
  try {
    return (await post("tokens", { link_code: code, device, merge_guest: merges }, { isAnonymous: !merges, checksCode: true })).token;
  } catch (problem) {
    if (problem.code !== "unauthorized") throw problem;
    if (merges && (await playerId()) !== guest) return memory.get("token"); // The merge brought it along.
    const detail = t("That code is mistyped, used or expired. A broken connection can use one up too. Get a new code on your other device.");
    throw new Problem({ code: problem.code, detail });
  }
}

/** Linking replaces this browser's token, which may be the only way to its games. */
async function planForGames() {
  const reads = [...["players/me", "games?started=true&limit=1", "challenges?limit=1"].map((path) => get(path)), allOf("players/me/tokens"), allOf("players/me/identities")];
  const [player, games, challenges, tokens, identities] = await Promise.all(reads);
  const [hasGames, hasChallenges] = [games, challenges].map(({ items }) => items.length > 0);
  // Only a guest can be merged, and anyone else can sign in again.
  if (identities.length || !(hasGames || hasChallenges || player.name)) return leave();
  const consequence =
    tokens.length > 1
      ? t("They join the other account, with your record and the devices that are linked here. If you leave them, they stay with those devices.")
      : t("They join the other device's games, with your record. If you leave them, they stay behind for good.");
  const warnings = [
    hasChallenges && t("Where both accounts entered a challenge, the later entry leaves its leaderboard."),
    player.banned && t("Your ban comes along too, and takes the other account off the leaderboards."),
    player.name_locked && t("Your locked name comes along too."),
  ];
  const question = hasGames ? t("Bring the games played here?") : t("Bring your name and challenges?");
  return choice(question, sentences(consequence, ...warnings), bring(), leave());
}

/** What is unsent stays: it may be the new player's too, and if not, they are told of its loss. */
function becomePlayer(token) {
  setToken(token);
  memory.set("game", null);
  dropHand();
  dropStandIns();
  for (const id of keptIds()) if (!unsent(id).length) forget(id);
}

function deviceItem({ id, device, created_at: time, last_used_on: day, current }) {
  function askForName() {
    const properties = { name: `device-${id}`, value: device ?? "", autocomplete: "off" };
    const rename = async (name) => {
      const renamed = deviceItem(await patch(`players/me/tokens/${id}`, { device: name || null }));
      item.replaceWith(renamed);
      renamed.querySelector("button").focus();
      say(name ? t("The device's name is saved.") : t("The device's name is cleared."));
    };
    fill(item, lineForm(current ? t("This device's name") : t("That device's name"), properties, t("Save name"), rename));
    item.querySelector("input").focus();
  }
  async function unlink() {
    if (!(await confirmed(t("Remove that device?"), t("It will need a new code to reach your games."), t("Remove")))) return;
    await removeUnless(`players/me/tokens/${id}`, "not_found");
    await showAccount();
  }
  const lastUse = day && t("Last used {date}", { date: new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }) });
  const summary = element(
    "div",
    {},
    element("b", {}, device ?? (current ? t("This device") : t("Another device"))),
    note(joined(current && device && t("This device"), t("Since {time}", { time: moment(time) }), !current && lastUse)),
  );
  const item = element("li", {}, summary, row(button(device ? t("Rename") : t("Name it"), askForName), !current && button(t("Remove"), unlink)));
  return item;
}

/** Resolves to whether the server said that it was done. After a lost reply, the retry finds the thing gone. */
async function removeUnless(path, ...codes) {
  try {
    await remove(path);
    return true;
  } catch (problem) {
    if (!codes.includes(problem.code)) throw problem;
    return false;
  }
}

async function download() {
  const data = JSON.stringify(await get("players/me/export", { pace: { ...SEARCH, timeout: 600_000 } }));
  const href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
  element("a", { href, download: "solitaire.json" }).click();
}

async function deletePlayer() {
  const consequence = t("Your name, games, record and leaderboard places go, on every device. This cannot be undone.");
  if (!(await confirmed(t("Delete everything?"), consequence, t("Delete")))) return;
  // Asked first, since a 401 to the deletion itself may only mean that its first reply was lost.
  try {
    await get("players/me");
  } catch (problem) {
    if (!problem.isUnknownPlayer) throw problem;
    return showUnknownPlayer(t("Nothing was deleted"), t("To delete an account that is still there, use a device that is linked to it, or link this one again."));
  }
  if (!(await removeUnless("players/me", "unauthorized"))) {
    const advice = t("Most likely the deletion went through and its answer was lost. If you have another device, check that your games are gone there.");
    return showUnknownPlayer(t("We could not confirm the deletion"), advice);
  }
  for (const name of memory.namesFrom("")) memory.set(name, null);
  await setToken(null);
  showPage({ title: t("Everything is deleted") }, paragraph(t("If you play again, you start as a new guest.")), link(t("Play"), "", "primary"));
}

/** The token is kept until the player chooses, in case the fault is the server's. */
export function showUnknownPlayer(title = t("We cannot find your games"), advice = "") {
  const waiting = waitingIds();
  const atStake = waiting.length > 0 && t("Play in {count, plural, one {# game} other {# games}} is still only on this device.", { count: waiting.length });
  async function startAfresh() {
    if (atStake && !(await confirmed(t("Drop what was not sent?"), sentences(atStake, t("A new player cannot keep it.")), t("Drop it")))) return;
    waiting.forEach(forget);
    becomePlayer(null);
    // An invitation still holds for the new player, but the old one's games do not.
    goTo(location.hash.startsWith("#/challenges/") ? location.hash.slice(2) : "");
  }
  showPage(
    { title },
    paragraph(sentences(t("This device was removed from your account, or the account was deleted."), advice)),
    atStake && paragraph(element("b", {}, atStake), " ", t("Link this device to the same account again, and it is sent.")),
    button(t("Start afresh"), startAfresh, atStake ? "" : "primary"),
    codeForm({ hasPlayer: false }),
  );
}
