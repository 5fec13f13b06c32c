// Choosing a game to score, and starting one.

/** @import {Content} from "./dom.js" */
/** @import {Game, Choices} from "./types.js" */
import { h } from "./dom.js";
import { read } from "./link.js";
import { start } from "./outbox.js";
import { changed, go, kept, now } from "./state.js";
import { message } from "./table.js";
import { button, counter, figure, keys, named, playing, primary, toggle, welcome } from "./widgets.js";

/** @param {Game} game */
export function summary(game) {
  const players = playing(game).map((player) => h("span", {}, counter(game, player), named(player.short), " ", h("b", {}, figure(player.total))));
  return [h("h2", {}, named(game.title), h("small", {}, game.about)), h("p.company", {}, players), h("p", {}, game.verdict)];
}

export function tablesScreen() {
  const card = (/** @type {Game} */ game) =>
    button(".card.game", summary(game), () => {
      kept.game = game.id;
      go("");
    });
  return [
    h("div.body", {}, now.games?.length ? now.games.map(card) : welcome("logo", "Ready when you are", "Deal the cards. This phone keeps the score.")),
    message(),
    h(
      "div.pad",
      {},
      keys(
        "League",
        1,
        button(".key.word", "Standings", () => go("standings")),
      ),
      primary("New game", () => go("new")),
    ),
  ];
}

/**
 * A key for each known name, and a field for a new one.
 * @param {string[]} names
 * @param {(name: string) => void} tap
 * @param {(name: string) => number} [seatOf] The seat that a name has taken, from 1.
 * @returns {Content}
 */
export function nameKeys(names, tap, seatOf = () => 0) {
  const { lineup } = kept;
  const key = (/** @type {string} */ name) =>
    toggle([seatOf(name) > 0 && h("span.order", {}, seatOf(name), " "), named(name)], seatOf(name) > 0, () => tap(name), { class: "word" });
  const oninput = (/** @type {Event} */ event) => {
    lineup.name = /** @type {HTMLInputElement} */ (event.target).value;
    changed();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = lineup.name.trim();
    const name = names.find((known) => known.toLowerCase() === typed.toLowerCase()) ?? typed;
    if (name && !seatOf(name)) tap(name);
    lineup.name = "";
    changed();
  };
  const field = {
    value: lineup.name,
    oninput,
    "aria-label": "A new name",
    placeholder: "A new name",
    autocomplete: "off",
    autocapitalize: "words",
    maxlength: 60,
  };
  return [keys("Known players", 2, names.map(key)), h("form.newcomer", { onsubmit }, h("input", field), h("button.key.word", {}, "Add"))];
}

/** Seats a player, alone or as the last one's partner, or takes them off. @param {string} name */
function tapName(name) {
  const { lineup } = kept;
  const last = lineup.seats.at(-1);
  if (lineup.seats.flat().includes(name)) lineup.seats = lineup.seats.map((side) => side.filter((other) => other !== name)).filter((side) => side.length);
  else if (lineup.partner && last) last.push(name);
  else lineup.seats.push([name]);
  lineup.partner = false;
}

/** What the games are called where there is little room. */
export const gameNames = { colorama: "Colorama", fundex: "Fundex", sorter: "Color Sorter", runner: "Memory Runner", pad: "Another game" };

export function newScreen() {
  const { lineup } = kept;
  /** @type {Choices} */
  const { titles, players } = read("choices") ?? { titles: [], players: [], pairs: [] };
  const gameKey = (/** @type {string} */ name, label = name) =>
    toggle(
      label,
      lineup.game === name,
      () => {
        lineup.game = name;
        now.picked = name === "pad" ? "titles" : "";
      },
      { class: "word" },
    );
  const seatOf = (/** @type {string} */ name) => lineup.seats.findIndex((side) => side.includes(name)) + 1;
  const sides = lineup.seats.map((side) => side.join("+"));
  const partner = () => {
    lineup.partner = !lineup.partner;
  };
  const shownTitles = titles.filter((title) => now.picked || title === lineup.game);
  return [
    h(
      "div.body",
      {},
      h("h2", {}, "Which game?"),
      keys(
        "Games",
        3,
        Object.entries(gameNames).map(([name, label]) => gameKey(name, label)),
        shownTitles.map((title) => gameKey(title)),
      ),
      h("h2", {}, "Who is playing? ", h("small", {}, "Tap them in the order that they sit.")),
      nameKeys([...new Set([...players, ...lineup.seats.flat()])], tapName, seatOf),
      sides.length > 0 &&
        keys(
          "Sides",
          1,
          toggle(h("span", {}, lineup.partner ? "Now tap the partner of " : "A partner for ", named(sides[sides.length - 1])), lineup.partner, partner, {
            class: "word quiet",
          }),
        ),
    ),
    message({ text: sides.join(", ") }),
    h("fieldset.pad", { disabled: kept.outbox.length > 0 }, primary("Start", sides.length > 0 && (() => start({ game: lineup.game, players: sides })))),
  ];
}
