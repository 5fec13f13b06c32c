// All that can be done to a game besides scoring it.

/** @import {Action, Entry, Game, Choices, Player} from "./types.js" */
import { h } from "./dom.js";
import { read } from "./link.js";
import { enter, send } from "./outbox.js";
import { nameKeys, summary } from "./start.js";
import { gameOf, go, kept, now } from "./state.js";
import { message, seat } from "./table.js";
import { button, capital, counter, figure, keys, named, playing, primary, signed, toggle, welcome } from "./widgets.js";

/** Asks before a change that one stray tap should not make. @param {string} text @param {string} yes @param {() => void} act */
function confirm(text, yes, act) {
  now.question = { text, yes, act };
}

/** @param {Game} game */
export function undo({ id, version }) {
  confirm("Take back the last change to this game?", "Undo", () => send({ what: "The undo", route: "undo", game: id, body: { version } }));
}

/** @param {Game} game */
function end({ id, version }) {
  confirm("End the game here, on the scores so far?", "End the game", () => {
    send({ what: "The end of the game", route: "end", game: id, body: { version } });
    go("");
  });
}

/** What a tap on some advice does, if it is something that a phone may do. @param {Action} action */
export function actionOf({ verb, words = [], id = kept.game }) {
  const game = gameOf(id);
  if (verb === "new") return () => go("new");
  if (verb === "history") return () => go("tables");
  if (verb === "standings") return () => go("standings");
  if (!game) return undefined;
  /** @type {Record<string, () => void>} */
  const acts = {
    undo: () => undo(game),
    end: () => end(game),
    amend: () => go("entries"),
    show: () => go("entries"),
    score: () => enter(game, "The entry", words.map(quoted).join(" ")),
    "game resume": () => {
      kept.game = game.id;
      go("");
    },
  };
  return acts[verb];
}

/** A name as one word of an entry. @param {string} name */
const quoted = (name) => `"${name.replace(/["“”]/g, "$&$&")}"`;

/** @param {Game} game @param {{check: boolean, hint: boolean}} has */
export function menuScreen(game, has) {
  const link = (/** @type {string} */ label, /** @type {string} */ screen) => button(".key.word", label, () => go(screen));
  const items = [
    has.check && link("Check cards", "check"),
    has.hint && link("Hint", "hint"),
    link("Rules", "rules"),
    link("Standings", "standings"),
    link(`Change a ${game.hand}`, "entries"),
    game.open && link("Join or leave", "seats"),
    link("Whose phone?", "who"),
    link("Other games", "tables"),
    link("New game", "new"),
    game.open && button(".key.word", "End the game", () => end(game)),
  ];
  return [h("div.body.foot", {}, h("div.card", {}, summary(game)), keys("Menu", 2, items)), message()];
}

/** @param {Game} game */
export function whoScreen(game) {
  const be = (/** @type {string | null} */ name) => () => {
    kept.me = name;
    go("");
  };
  const key = (/** @type {Player} */ player) =>
    toggle([counter(game, player), named(player.short)], kept.me === player.name, be(player.name), { class: "person" });
  return [
    h("div.body.foot", {}, welcome("logo", "Who are you?", "Tap your name, to enter your own score."), keys("Players", 2, playing(game).map(key))),
    h("div.pad", {}, primary("I score for everyone", be(null))),
  ];
}

/** @param {Game} game */
export function seatsScreen(game) {
  /** @type {Choices | undefined} */
  const choices = read("choices");
  const change = (/** @type {string} */ name, /** @type {string} */ verb) => {
    enter(game, `${name}’s ${verb === "joins" ? "arrival" : "leaving"}`, `${quoted(name)} ${verb}`);
    go("");
  };
  const leave = (/** @type {Player} */ player) =>
    button(".key.person", [counter(game, player), named(player.short)], () =>
      confirm(`Is ${player.name} leaving the game?`, "Yes", () => change(player.name, "leaves")),
    );
  const seated = playing(game).flatMap((player) => [player.name, ...player.name.split("+")]);
  const others = choices?.players.filter((name) => !seated.includes(name)) ?? [];
  const joining = game.joins && [h("h2", {}, "Who is joining?"), nameKeys(others, (name) => change(name, "joins"))].flat();
  return [h("div.body", {}, h("h2", {}, "Who is leaving?"), keys("Leaving", 2, playing(game).map(leave)), joining), message()];
}

/** @param {Game} game */
export function entriesScreen(game) {
  const { id, version } = game;
  const card = (/** @type {Entry} */ { n, text, lines = [{ text }] }) => {
    const what = `${capital(game.hand)} ${n}`;
    const remove = () =>
      confirm(`Remove this from the game? ${text}`, "Remove", () => send({ what, route: "amend", game: id, body: { entry: n, delete: true, version } }));
    // In a game of hands, the entries between them only seat people.
    const changeable = game.kind === "fundex" || game.kind === "sorter" || !n.includes(".");
    return h(
      "section.card.entry",
      {},
      h("h2", {}, what),
      lines.map((line) => h("p", {}, line.who && h("b", {}, named(line.who), " "), figure(line.text))),
      keys(what, 2, changeable && button(".key.word", "Change", () => go(`amend/${n}`)), button(".key.word", "Remove", remove)),
    );
  };
  return [h("div.body", {}, game.entries.length ? game.entries.map(card).reverse() : h("p.aside", {}, "Nothing has been scored yet.")), message()];
}

/** @param {Game} game */
export function overScreen(game) {
  const places = [...game.players].sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity));
  const row = (/** @type {Player} */ player) => {
    const last = player.scores.at(-1);
    return seat(game, player, { detail: [player.ordinal, typeof last === "number" && ` · last ${game.hand} ${signed(last)}`] });
  };
  const others = keys(
    "Next",
    2,
    button(".key.word", "Standings", () => go("standings")),
    button(".key.word", "New game", () => go("new")),
  );
  return [
    h("div.body", {}, welcome("crown", game.verdict), h("div.seats", {}, places.map(row))),
    message(),
    h(
      "fieldset.pad",
      { disabled: kept.outbox.length > 0 },
      others,
      primary("Play again", () => send({ what: "The new game", route: "rematch", game: game.id, body: { version: game.version } })),
    ),
  ];
}
