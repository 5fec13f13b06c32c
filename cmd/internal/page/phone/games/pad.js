// The pad: each player's points, on a number pad.

/** @import {Keypad} from "../hand.js" */
/** @import {Game} from "../types.js" */
import { handScreen, satOutKey } from "../hand.js";
import { button, figure, icon, keys, toggle } from "../widgets.js";

/** @type {Keypad} */
const keypad = {
  name: "pad",
  keys(part, set) {
    const { digits = "" } = part;
    const minus = digits.startsWith("-");
    const digit = (/** @type {number} */ n) =>
      button(".key.number", n, () => set({ digits: `${digits}${n}`.replace(/^(-?)0+(?=\d)/, "$1").slice(0, 10) }), { class: n ? "" : "whole" });
    return keys(
      "Points",
      4,
      [1, 2, 3].map(digit),
      button(".key.quiet", icon("back"), () => set({ digits: digits.slice(0, -1) }), { "aria-label": "Take the last digit back" }),
      [4, 5, 6].map(digit),
      toggle("−", minus, () => set({ digits: minus ? digits.slice(1) : `-${digits}` }), { class: "number", "aria-label": "Minus" }),
      [7, 8, 9].map(digit),
      satOutKey(part, set),
      digit(0),
    );
  },
  words: ({ digits = "" }) => (/\d/.test(digits) ? digits : ""),
  lacks: () => "points",
  says: ({ digits = "" }) => digits && `${figure(digits)} points`,
};

/** @param {Game} game */
export const screen = (game) => handScreen(game, keypad);
