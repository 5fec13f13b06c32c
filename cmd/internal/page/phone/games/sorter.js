// Paint Factory Color Sorter: a key for each move that the referee would allow.

/** @import {Color, Game, Stack} from "../types.js" */
import { h } from "../dom.js";
import { enter } from "../outbox.js";
import { now } from "../state.js";
import { latest, seat, table } from "../table.js";
import { amended, button, hue, keys, named, owner, playing, primary, range } from "../widgets.js";

/** @param {Color} color @param {string} label @param {() => void} tap @param {string} [look] */
const colorKey = (color, label, tap, look) => button(".key.color", [h("i.swatch", { class: look, "--fill": color.fill }), named(label)], tap);

/** @param {Stack} stack */
function fan({ name, fill, cards, rainbows }) {
  const card = (/** @type {number} */ i) => h("i.swatch", { class: i < rainbows ? "rainbow" : "", "--fill": fill });
  const words = `${cards} ${name}${rainbows ? `, ${rainbows} of them rainbows` : ""}`;
  return h("span.fan", { role: "img", "aria-label": words }, range(0, cards).map(card).reverse(), name);
}

/** The everyday colours, and the rest on request. @param {Color[]} colors @param {(color: Color) => void} tap */
function colorKeys(colors, tap) {
  const shown = colors.filter((color) => !color.rare || now.picked);
  const showAll = () => {
    now.picked = "all";
  };
  return [
    ...shown.map((color) => colorKey(color, color.name, () => tap(color))),
    shown.length < colors.length && button(".key.quiet.word", "More colours", showAll),
  ];
}

/** @param {Game} game */
export function screen(game) {
  const mover = amended(game) ?? game.players.find((player) => player.next) ?? game.players[0];
  const seats = playing(game).map((player) => seat(game, player, { detail: player.stacks?.map(fan), selected: player === mover }));
  const { colors = [] } = game;
  // What is legal now says nothing of an earlier turn, so an amendment may try any colour.
  const may = (/** @type {"lay" | "rainbow" | "steal"} */ move) => colors.filter((color) => (amended(game) ? move === "lay" : color[move]));
  // With Violet at the table, the card is +violet.
  const word = (/** @type {Color} */ { name }) => (game.players.some((player) => player.name.toLowerCase() === name) ? `+${name}` : name);
  const style = { hue: hue(game, mover) };
  if (!amended(game) && (owner(game) ?? mover) !== mover) return table(seats, latest(game), primary([named(mover.short), "’s turn"]), style);

  const move = (/** @type {string} */ words) => enter(game, `${mover.short}’s move`, `${mover.typed} ${words}`);
  const moves = keys(
    "Moves",
    3,
    may("steal").map((color) => colorKey(color, `steal from ${color.name}`, () => move(`steals ${word(color)}`), "rainbow")),
    may("rainbow").map((color) => colorKey(color, `rainbow on ${color.name}`, () => move(`rainbow ${word(color)}`), "rainbow")),
    colorKeys(may("lay"), (color) => move(word(color))),
    button(".key.word", "Pass", () => move("pass")),
  );
  return table(seats, latest(game), [h("h2", {}, "What does ", named(mover.short), " lay?"), h("div.scrolls", {}, moves)], style);
}

/** @param {(card: string) => void} tap @param {Game} game */
export function cardKeys(tap, game) {
  const rainbow = colorKey({ name: "rainbow" }, "rainbow", () => tap("rainbow"), "rainbow");
  return h(
    "div.scrolls",
    {},
    keys(
      "Cards",
      3,
      rainbow,
      colorKeys(game.colors ?? [], (color) => tap(color.name)),
    ),
  );
}
