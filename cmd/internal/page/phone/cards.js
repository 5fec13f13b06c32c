// Questions about cards, which change nothing: a check, and a hint.

/** @import {Content} from "./dom.js" */
/** @import {Answer, Game, Note} from "./types.js" */
import { h } from "./dom.js";
import { ask } from "./link.js";
import { kept } from "./state.js";
import { message } from "./table.js";
import { button, icon, keys, signed, toggle } from "./widgets.js";

/** @typedef {(tap: (card: string) => void, game: Game) => Content} CardKeys */
/** @typedef {{points: number, melds: number[][], left: number[]}} Split */

/** What the referee says of cards as one combination. @param {Game} game @param {string} words @returns {Note | undefined} */
export function verdictOn(game, words) {
  /** @type {Answer<{legal: boolean, text: string}> | undefined} */
  const verdict = ask(`games/${game.id}/check`, { words });
  if (verdict?.ok === false) return { text: verdict.body.error, tone: "bad" };
  return verdict && { text: verdict.body.text, tone: verdict.body.legal ? "good" : "bad" };
}

/** @param {(string | number)[]} cards */
const row = (cards) =>
  h(
    "span.cards",
    {},
    cards.map((card) => h("span.face", {}, card, " ")),
  );

/** @param {Game} game */
function tapped(game) {
  if (kept.cards?.kind !== game.kind) kept.cards = { kind: game.kind, hand: [], pile: [] };
  return kept.cards;
}

/** @param {Game} game @param {string[]} cards @param {CardKeys} cardKeys */
function keysFor(game, cards, cardKeys) {
  const clear = () => {
    kept.cards = undefined;
  };
  const back = button(".key.word", icon("back"), () => cards.pop(), { "aria-label": "Take the last card back" });
  return [cardKeys((card) => cards.push(card), game), keys("Corrections", 2, button(".key.word", "Clear", clear), back)].flat();
}

/** @param {Game} game @param {CardKeys} cardKeys */
export function checkScreen(game, cardKeys) {
  const { hand } = tapped(game);
  const note = hand.length ? verdictOn(game, hand.join(" ")) : { text: "Tap some cards, to see if they go together." };
  return [h("div.body.middle", {}, row(hand)), message(note), h("div.pad", {}, keysFor(game, hand, cardKeys))];
}

/** @param {string} heading @param {Split} split */
function advice(heading, { points, melds, left }) {
  return h(
    "section.card.split",
    {},
    h("h2", {}, heading, h("span.gain", {}, signed(points))),
    h("p", {}, melds.length ? ["Lay ", melds.map(row)] : "Nothing to lay"),
    left.length > 0 && h("p.aside", {}, "Keep ", row(left)),
  );
}

/** @param {Game} game @param {CardKeys} cardKeys */
export function hintScreen(game, cardKeys) {
  const cards = tapped(game);
  const { hand, pile, toPile } = cards;
  /** @type {Answer<Split & {takes: (Split & {take: number})[] | null}> | undefined} */
  const hint = hand.length ? ask(`games/${game.id}/hint`, { words: hand.join(" "), pile: pile.join(" ") }) : undefined;
  const taking = (/** @type {number} */ count) => (count === 1 ? "Take the top discard" : `Take the top ${count} discards`);
  const splits = hint?.ok && [advice("Your hand", hint.body), ...(hint.body.takes ?? []).map((split) => advice(taking(split.take), split))];
  const tray = (/** @type {string} */ label, /** @type {string[]} */ held, /** @type {boolean} */ isPile) =>
    toggle(
      [h("small", {}, label), " ", held.join(" ")],
      Boolean(toPile) === isPile,
      () => {
        cards.toPile = isPile;
      },
      { class: "tray" },
    );
  const guide = toPile ? "Tap the discards, from the top one down." : "Tap the cards in your hand, to see the best way to lay them.";
  return [
    h("div.body", {}, splits),
    message(hint?.ok === false ? { text: hint.body.error, tone: "bad" } : { text: guide }),
    h("div.pad", {}, keys("Where cards go", 2, tray("Hand", hand, false), tray("Discard pile", pile, true)), keysFor(game, toPile ? pile : hand, cardKeys)),
  ];
}
