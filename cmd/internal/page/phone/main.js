// The phone's page: it picks the screen, and draws it after every change.

/** @import {CardKeys} from "./cards.js" */
/** @import {Content} from "./dom.js" */
/** @import {Game} from "./types.js" */
import { checkScreen, hintScreen } from "./cards.js";
import { h, patch } from "./dom.js";
import * as colorama from "./games/colorama.js";
import * as fundex from "./games/fundex.js";
import * as pad from "./games/pad.js";
import * as runner from "./games/runner.js";
import * as sorter from "./games/sorter.js";
import { connect } from "./link.js";
import { entriesScreen, menuScreen, overScreen, seatsScreen, undo, whoScreen } from "./menu.js";
import { answer, flush, followParts } from "./outbox.js";
import { rulesScreen, standingsScreen } from "./reading.js";
import { gameNames, newScreen, tablesScreen } from "./start.js";
import { changed, gameOf, go, kept, now, place } from "./state.js";
import { button, icon, keys, named, owner, primary } from "./widgets.js";

/** @type {Record<Game["kind"], {screen: (game: Game) => Content, cardKeys?: CardKeys}>} */
const kinds = { colorama, fundex, pad, runner, sorter };

/** The game on show. When that leaves the scoreboard, the phone follows its players. */
function currentGame() {
  const games = now.games ?? [];
  const company = kept.me ? [kept.me] : kept.company;
  const followed = games.find((game) => game.open && game.players.some((player) => company.includes(player.name)));
  const game = gameOf(kept.game) ?? followed ?? (games.length === 1 ? games[0] : undefined);
  if (game) Object.assign(kept, { game: game.id, company: game.players.map((player) => player.name) });
  return game;
}

/** @param {Game | undefined} game @returns {[heading: string, content: Content]} */
function screenOf(game) {
  const { screen, entry } = place();
  if (!now.games) return ["Colorama", h("div.body")];
  if (screen === "new") return ["New game", newScreen()];
  if (screen === "standings") return ["Standings", standingsScreen()];
  if (screen === "tables" || !game) return ["Colorama", tablesScreen()];
  const { screen: play, cardKeys } = kinds[game.kind];
  if (screen === "menu") return ["Menu", menuScreen(game, { check: Boolean(cardKeys), hint: game.kind === "colorama" })];
  if (screen === "rules") return ["Rules", rulesScreen(game)];
  if (screen === "check" && cardKeys) return ["Check cards", checkScreen(game, cardKeys)];
  if (screen === "hint" && cardKeys) return ["Hint", hintScreen(game, cardKeys)];
  if (screen === "seats") return ["Join or leave", seatsScreen(game)];
  if (screen === "entries") return [`Change a ${game.hand}`, entriesScreen(game)];
  if (entry) return [`Change ${game.hand} ${entry}`, play(game)];
  if (screen === "who" || (game.open && kept.me !== null && owner(game)?.gone !== false)) return [game.title, whoScreen(game)];
  return [game.kind === "pad" ? game.title : gameNames[game.kind], game.open ? play(game) : overScreen(game)];
}

const linkWords = {
  connecting: "Connecting…",
  live: "Live",
  lost: "Out of touch: trying again…",
  moved: "Out of touch: scan the new address",
  trouble: "The scores cannot be read just now",
};

/** @param {string} heading @param {Game | undefined} game */
function header(heading, game) {
  const tool = (/** @type {string} */ name, /** @type {string} */ label, /** @type {() => void} */ tap) =>
    button(".tool", [icon(name), h("small", {}, label)], tap);
  const away = Boolean(place().screen);
  const mine = game && kept.me && named(owner(game)?.short ?? kept.me);
  const about = game && !away && now.link === "live" && [" · ", game.open ? mine || game.about : "game over"];
  return h(
    "header",
    { class: now.link },
    away ? tool("left", "Back", () => go("")) : icon("logo"),
    h("div", {}, h("h1", { tabindex: -1 }, heading), h("p", {}, h("span.link", { role: "status" }, linkWords[now.link]), about)),
    game && !away && [tool("undo", "Undo", () => undo(game)), tool("menu", "Menu", () => go("menu"))],
  );
}

/** The question that must be answered before anything else is tapped. */
function dialog() {
  const question = now.question ?? kept.outbox[0]?.question;
  const reply = (/** @type {boolean} */ yes) => () => {
    const own = now.question;
    now.question = undefined;
    if (!own) answer(yes);
    else if (yes) own.act();
  };
  const attributes = { role: "alertdialog", "aria-modal": true, "aria-labelledby": "asked", tabindex: -1 };
  return (
    question &&
    h(
      "div.veil",
      {},
      h(
        "div.dialog",
        attributes,
        h("p", { id: "asked" }, question.text),
        keys("No", 1, button(".key.word", "No", reply(false))),
        primary(question.yes, reply(true)),
      ),
    )
  );
}

// The second half of a double tap must not press whatever has come under the finger.
// That is only after a tap that sent something or changed the screen: 11 is two quick taps on the 1.
const doubleTap = { milliseconds: 400, pixels: 24 };
/** @type {MouseEvent | undefined} */
let lastTap;
/** @type {MouseEvent | undefined} */
let guarded;

function guardLastTap() {
  guarded = lastTap;
}

/** @param {MouseEvent} tap */
function beforeTap(tap) {
  const near = guarded && Math.hypot(tap.clientX - guarded.clientX, tap.clientY - guarded.clientY) < doubleTap.pixels;
  if (guarded && near && tap.timeStamp - guarded.timeStamp < doubleTap.milliseconds) return tap.stopPropagation();
  lastTap = tap;
  if (tap.target instanceof Element && tap.target.closest("button")) now.note = undefined;
}

let lastScreen = "";
/** @type {Element | null} */
let lastSeat = null;

function draw() {
  const game = currentGame();
  const [heading, content] = screenOf(game);
  const asking = dialog();
  const main = h("main", { inert: Boolean(asking) }, header(heading, game), content);
  patch(/** @type {Element} */ (document.getElementById("page")), asking ? [main, asking] : [main]);

  const seat = document.querySelector(".seat[aria-current=true]");
  if (seat !== lastSeat) seat?.scrollIntoView({ block: "nearest" });
  lastSeat = seat;
  const screen = [heading, Boolean(asking), kept.me].join();
  if (screen === lastScreen) return;
  lastScreen = screen;
  guardLastTap();
  // A screen reader starts again from the top of each new screen.
  /** @type {HTMLElement | null} */ (document.querySelector(asking ? ".dialog" : "h1"))?.focus();
  document.querySelector(".body")?.scrollTo(0, 0);
}

addEventListener("click", beforeTap, { capture: true });
addEventListener("click", changed);
addEventListener("sent", guardLastTap);
addEventListener("resize", draw);
addEventListener("hashchange", changed);
addEventListener("changed", draw);
addEventListener("games", (event) => {
  followParts(/** @type {CustomEvent<boolean>} */ (event).detail);
  flush();
});
addEventListener("online", connect);
document.addEventListener("visibilitychange", connect);
connect();
