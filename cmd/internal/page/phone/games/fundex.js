// Fundex Michigan Rummy: the sheet, to track every chip, or counters for the stacks.

/** @import {Keypad} from "../hand.js" */
/** @import {Game, Mode, Pile, Player, Space} from "../types.js" */
import { h } from "../dom.js";
import { handScreen } from "../hand.js";
import { enter } from "../outbox.js";
import { kept, now, place } from "../state.js";
import { latest, seat, table } from "../table.js";
import { button, chipColors, chips, counter, keys, named, numbers, playing, range, toggle } from "../widgets.js";

const noChips = { yellow: 0, red: 0, blue: 0 };

/** @param {Pile} pile */
const pileWord = (pile) => chipColors.map((color) => `${pile[color]}${color[0]}`).join("");

/** @param {Pile} pile @param {(pile: Pile) => void} set */
function counters(pile, set) {
  return chipColors.map((color) => {
    const step = (/** @type {number} */ by) =>
      button(".key.number", by > 0 ? `+${by}` : `−${-by}`, () => set({ ...pile, [color]: Math.max(pile[color] + by, 0) }), {
        "aria-label": `${Math.abs(by)} ${by > 0 ? "more" : "fewer"} ${color}`,
      });
    const count = h("output.count", {}, h("span.chip", { class: color }, pile[color]), h("small", {}, color));
    return keys(`${color} chips`, 6, step(-5), step(-1), count, step(1), step(5));
  });
}

/** @type {Keypad} */
const stacks = {
  name: "stacks",
  replaces: true,
  blank: (player) => ({ chips: player.chips ?? noChips }),
  keys: (part, set) => counters(part.chips ?? noChips, (chips) => set({ chips })),
  words: (part) => pileWord(part.chips ?? noChips),
  lacks: () => "chips",
  says: (part) => pileWord(part.chips ?? noChips).replace(/[yr]/g, "$& "),
};

/** @type {Keypad} */
const ending = {
  name: "ending",
  advances: true,
  together: true,
  replaces: true,
  keys: (part, set) => numbers("Cards left", 2, part.left, (left) => set({ left }), "Out"),
  words: ({ left }) => (left === undefined ? "" : `left ${left}`),
  lacks: () => "cards left",
  says: ({ left }) => (left ? `${left} left` : "out"),
};

/** @param {Game} game @param {string} label @param {(player: Player) => string} verb @param {(player: Player) => void} tap */
function playerKeys(game, label, verb, tap) {
  const key = (/** @type {Player} */ player) =>
    button(".key.player", [counter(game, player), h("span", {}, h("b", {}, named(player.brief)), " ", h("small", {}, verb(player)))], () => tap(player));
  return keys(label, 2, playing(game).map(key));
}

/** @param {Game} game @param {Space[]} spaces @param {(mode: Mode) => void} show */
function sheetKeys(game, spaces, show) {
  const picked = spaces.find((space) => space.word === now.picked);
  const key = (/** @type {Space} */ space) => {
    const pick = () => {
      now.picked = space === picked ? "" : space.word;
    };
    const label = [h("b", {}, space.label), " ", chips(space.pile)];
    return toggle(label, space === picked, space.forCards ? pick : () => show("ending"), { class: `space space-${space.word}` });
  };
  const play = (/** @type {Player} */ player) =>
    picked ? enter(game, `${player.short}’s ${picked.label}`, `${player.typed} ${picked.word}`) : enter(game, `${player.short}’s pass`, `${player.typed} pass`);
  return [
    h("div.sheet", {}, keys("The sheet", 3, spaces.map(key))),
    playerKeys(game, picked ? "Who won it" : "Passes", () => (picked ? `won ${picked.label}` : "passes"), play),
  ];
}

/** The extra hand: the dealer swaps for it, or another pays the chips counted. @param {Game} game @param {() => void} done */
function extraKeys(game, done) {
  const key = `${game.id}/extra`;
  const price = kept.drafts[key]?.parts[0].chips ?? noChips;
  const set = (/** @type {Pile} */ chips) => {
    kept.drafts[key] = { game: game.id, version: game.version, hands: game.hands, seat: 0, parts: { 0: { chips } } };
  };
  const take = (/** @type {Player} */ player) => {
    enter(game, "The extra hand", `${player.typed} ${player.next ? "swaps" : `buys ${pileWord(price)}`}`, { draft: key });
    done();
  };
  return [counters(price, set), playerKeys(game, "Who takes it", (player) => (player.next ? "swaps" : "buys"), take)];
}

/** @param {Game} game */
export function screen(game) {
  const { spaces = [] } = game;
  // The choice of keys lasts for a deal, so that after an ending the sheet is back.
  const { entry } = place();
  const deal = [game.id, game.hands, entry].join("/");
  const usual = entry && !entry.includes(".") ? "ending" : "sheet";
  const mode = !spaces.length ? "count" : kept.fundex?.deal === deal ? kept.fundex.mode : usual;
  const show = (/** @type {Mode} */ mode) => {
    kept.fundex = { deal, mode };
    now.picked = "";
  };
  const tab = (/** @type {string} */ label, /** @type {Mode} */ to) => toggle(label, mode === to, () => show(to), { class: "word tab" });
  const tabs =
    spaces.length > 0 && keys("Way of scoring", 4, tab("Sheet", "sheet"), tab("Extra hand", "extra"), tab("End deal", "ending"), tab("Count stacks", "count"));
  if (mode === "count") return handScreen(game, stacks, tabs);
  if (mode === "ending") return handScreen(game, ending, tabs);

  const seats = playing(game).map((player) => seat(game, player, { detail: player.holding }));
  const picked = spaces.find((space) => space.word === now.picked);
  let note = picked ? { text: `Who won ${picked.label}?` } : latest(game);
  if (!note.text) note = { text: "Tap each pass and each space won, or only count the stacks after the deal." };
  if (mode === "extra") note = { text: "Count out the price and tap the buyer, or tap the dealer, who swaps for nothing." };
  const pad = mode === "extra" ? extraKeys(game, () => show("sheet")) : sheetKeys(game, spaces, show);
  return table(seats, note, [tabs, ...pad], { locked: false });
}

/** A suit, and then ranks in it. @param {(card: string) => void} tap */
export function cardKeys(tap) {
  const suit = now.picked || "♥";
  const suitKey = (/** @type {string} */ one) =>
    toggle(
      one,
      one === suit,
      () => {
        now.picked = one;
      },
      { class: "number" },
    );
  const ranks = [...range(2, 9), ..."JQKA"];
  return [
    keys("Suit", 4, [..."♥♦♣♠"].map(suitKey)),
    keys(
      "Cards",
      7,
      ranks.map((rank) => button(".key.playing", rank, () => tap(rank + suit))),
    ),
  ];
}
