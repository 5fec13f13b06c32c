// Allan's Colorama: cards laid and cards left, counted or tapped one by one.

/** @import {Keypad} from "../hand.js" */
/** @import {Game, Choices, Note, Part} from "../types.js" */
import { verdictOn } from "../cards.js";
import { h } from "../dom.js";
import { handScreen, satOutKey } from "../hand.js";
import { read } from "../link.js";
import { button, icon, keys, numbers, range, toggle } from "../widgets.js";

/** The cards 1 to 16, each with the pairs of colours that it is known to have. @param {(card: string) => void} tap */
export function cardKeys(tap) {
  /** @type {Choices | undefined} */
  const choices = read("choices");
  const card = (/** @type {number} */ n) => {
    const pairs = choices?.pairs.filter((known) => known.number === n).map((known) => known.pair) ?? [];
    const swatches = pairs.map((pair) => h("i.pair", { "--one": pair.split("/")[0], "--other": pair.split("/")[1] }));
    return button(".key.playing", [n, h("span.pairs", {}, swatches)], () => tap(String(n)), { "aria-label": [n, ...pairs].join(", ") });
  };
  return keys("Cards", 8, range(1, 16).map(card));
}

/** @param {Part} part */
const laidCards = (part) => (part.melds ?? []).filter((meld) => meld.length).map((meld) => meld.join("+"));

/** The last of the melds is the one being tapped. @param {number[][]} melds @param {(change: Part) => void} set */
function meldKeys(melds, set) {
  const earlier = melds.slice(0, -1);
  const last = melds.at(-1) ?? [];
  const back = () => set({ melds: last.length ? [...earlier, last.slice(0, -1)] : earlier });
  return [
    cardKeys((card) => set({ melds: [...earlier, [...last, Number(card)]] })),
    keys(
      "Combinations",
      3,
      button(".key.word.double", "Another combination", () => set({ melds: [...melds, []] }), { disabled: !last.length }),
      button(".key.word", icon("back"), back, { "aria-label": "Take the last card back", disabled: !melds.length }),
    ),
  ];
}

/** @type {Keypad} */
const keypad = {
  name: "colorama",
  advances: true,
  keys(part, set) {
    const { melds, whiteOut } = part;
    /** @type {Part} */
    const shown = part.satOut ? {} : part;
    const left = numbers("Cards left", 1, shown.left, (left) => set({ left }), "Out");
    const ways = keys(
      "Kind of hand",
      3,
      toggle("White Out", shown.whiteOut, () => set({ whiteOut: !whiteOut, laid: whiteOut ? undefined : 0, melds: undefined }), { class: "word" }),
      toggle("By cards", Boolean(melds), () => set({ melds: melds ? undefined : [], whiteOut: false, laid: undefined, left: undefined }), { class: "word" }),
      satOutKey(part, set),
    );
    if (melds) return [ways, meldKeys(melds, set), left];
    return [ways, numbers(whiteOut ? "Cards laid besides the White Out" : "Cards laid", 2, shown.laid, (laid) => set({ laid })), left];
  },
  words(part) {
    const { melds, whiteOut, laid, left } = part;
    if (left === undefined) return "";
    if (melds) return [...laidCards(part), `left ${left}`].join(" ");
    if (whiteOut) return `w${laid || ""}/${left}`;
    return laid === undefined ? "" : `${laid}/${left}`;
  },
  lacks(part) {
    const begun = part.laid !== undefined || laidCards(part).length > 0;
    return begun ? "cards left" : "cards laid";
  },
  says(part) {
    const { whiteOut, laid, left } = part;
    const counted = laid === undefined || (whiteOut && !laid) ? "" : `${laid} laid`;
    const rest = left === undefined ? "" : left ? `${left} left` : "out";
    return [whiteOut && "White Out", ...laidCards(part), counted, rest].filter(Boolean).join(" · ");
  },
  /** @returns {Note | undefined} */
  remark(part, game) {
    if (!part.melds || part.left !== undefined) return undefined;
    const last = part.melds.at(-1) ?? [];
    if (last.length < 2) return { text: "Tap the cards of one combination." };
    return verdictOn(game, last.join(" ")) ?? { text: "" };
  },
};

/** @param {Game} game */
export const screen = (game) => handScreen(game, keypad);
