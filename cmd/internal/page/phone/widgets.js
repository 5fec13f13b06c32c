// The pieces that screens are made of.

/** @import {Attributes, Content} from "./dom.js" */
/** @import {Game, Line, Pile, Player} from "./types.js" */
import { h } from "./dom.js";
import { kept, now, place } from "./state.js";

/**
 * @param {string} classes Each with its dot: ".key.wide".
 * @param {Content} label
 * @param {() => void} onclick
 * @param {Attributes} [attributes]
 */
export const button = (classes, label, onclick, attributes) => h(`button${classes}`, { type: "button", onclick, ...attributes }, label);

/**
 * A button that is on or off.
 * @param {Content} label
 * @param {boolean | undefined} on
 * @param {() => void} onclick
 * @param {Attributes} [attributes]
 */
export const toggle = (label, on, onclick, attributes) => button(".key", label, onclick, { "aria-pressed": Boolean(on), ...attributes });

/**
 * The large button at the foot of a screen. With nothing to do, it says what is missing.
 * @param {Content} label
 * @param {(() => void) | false} [onclick]
 */
export const primary = (label, onclick) => button(".primary", h("span", {}, label), onclick || (() => {}), { disabled: !onclick });

/** One of the drawings in index.html. @param {string} name */
export const icon = (name) => h("svg.icon", { "aria-hidden": true, class: name }, h("use", { href: `#${name}` }));

/** @param {string} label @param {number} columns @param {Content[]} keys */
export const keys = (label, columns, ...keys) => h("div.keys", { role: "group", "aria-label": label, "--columns": columns }, ...keys);

/** @param {string} drawing @param {string} heading @param {string} [aside] */
export const welcome = (drawing, heading, aside) => h("div.welcome", {}, icon(drawing), h("h2", { role: "status" }, heading), aside && h("p.aside", {}, aside));

/** A name, kept apart from the text round it in case it runs right to left. @param {string} name */
export const named = (name) => h("bdi", {}, name);

/** @param {Game} game @param {Player} player */
export const hue = (game, player) => `hue${game.players.indexOf(player) % 8}`;

/** @param {Game} game @param {Player} player */
export const counter = (game, player) => h("span.counter", { class: hue(game, player), "aria-hidden": true }, player.initial);

/** Writes numbers with a true minus sign. @param {number | string} text */
export const figure = (text) => String(text).replace(/(^| )-/g, "$1−");

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${n}` : figure(n));

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} from @param {number} count */
export const range = (from, count) => Array.from({ length: count }, (_, i) => from + i);

/** @param {Line[]} [lines] */
export const told = (lines = []) => lines.map(({ who, text }) => (who ? `${who}: ${figure(text)}.` : text)).join(" ");

/** The players who have not left. @param {Game} game */
export const playing = (game) => game.players.filter((player) => !player.gone);

/** The player whose own phone this is. @param {Game} game */
export const owner = (game) => game.players.find((player) => player.name === kept.me);

/**
 * Rows of eight keys from 0 up. The last key turns to the numbers beyond, and back.
 * @param {string} label
 * @param {number} rows
 * @param {number | undefined} chosen
 * @param {(n: number) => void} choose
 * @param {string} [zero] A word for 0.
 */
export function numbers(label, rows, chosen, choose, zero) {
  const size = rows * 8 - 1;
  const [turned, page] = now.picked.split("@");
  const first = size * (turned === label ? Number(page) : Math.floor((chosen ?? 0) / size));
  const beyond = first + size < 28 ? first + size : 0;
  const key = (/** @type {number} */ n) => {
    const pick = () => {
      now.picked = "";
      choose(n);
    };
    return toggle(n === 0 && zero ? h("small", {}, zero) : n, n === chosen, pick, { class: "number" });
  };
  const turn = () => {
    now.picked = `${label}@${beyond / size}`;
  };
  return h(
    "div.question",
    {},
    h("h2", { "aria-hidden": true }, label),
    keys(label, 8, range(first, size).map(key), button(".key.quiet", h("small", {}, `${beyond}+`), turn, { "aria-label": `${beyond} or more` })),
  );
}

/** @type {(keyof Pile)[]} */
export const chipColors = ["yellow", "red", "blue"];

/** Chips carry their count and their colour's initial. @param {Pile} pile */
export function chips(pile) {
  const colors = chipColors.filter((color) => pile[color]);
  const words = colors.map((color) => `${pile[color]} ${color}`).join(", ") || "no chips";
  const heaps = colors.map((color) => h("span.chip", { class: color }, pile[color], h("small", {}, color[0])));
  return h("span.pile", { role: "img", "aria-label": words }, heaps);
}

/** The player whose turn is being amended. @param {Game} game */
export function amended(game) {
  const who = game.entries.find((entry) => entry.n === place().entry)?.lines?.[0]?.who;
  return game.players.find((player) => player.name === who);
}
