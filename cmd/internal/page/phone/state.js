// What the page knows. A tap only changes this; main.js then stores and draws it.

/** @import {Change, Draft, Game, Mode, Note} from "./types.js" */

/**
 * What survives a reload.
 * @typedef {object} Kept
 * @property {number} [game] The game on show.
 * @property {string[]} company Its players, whom the phone follows to their next game.
 * @property {string | null} [me] Whose phone this is, or null for the table's scorer.
 * @property {Record<string, Draft>} drafts
 * @property {Change[]} outbox
 * @property {{game: string, seats: string[][], partner?: boolean, name: string}} lineup Of a new game.
 * @property {{kind: string, hand: string[], pile: string[], toPile?: boolean}} [cards] Those to check, or for a hint.
 * @property {{deal: string, mode: Mode}} [fundex] The keys chosen for a deal.
 */

const key = `colorama ${location.pathname}`;

/** @type {Kept} */
export const kept = {
  company: [],
  drafts: {},
  outbox: [],
  lineup: { game: "colorama", seats: [], name: "" },
  ...recall(),
};

/** What lasts only until a reload. */
export const now = {
  /** @type {Game[] | undefined} Unknown until the server has been heard from. */
  games: undefined,
  /** @type {"connecting" | "live" | "lost" | "moved" | "trouble"} */
  link: "connecting",
  /** @type {Note | undefined} It stays until the next tap. */
  note: undefined,
  /** @type {{text: string, yes: string, act: () => void} | undefined} */
  question: undefined,
  /** The first of two taps, such as a space that waits for its winner. */
  picked: "",
};

// A browser may refuse to store anything. The page then works, but forgets on a reload.
function recall() {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/** Stores the state, and has it drawn. */
export function changed() {
  try {
    localStorage.setItem(key, JSON.stringify(kept));
  } catch {}
  dispatchEvent(new Event("changed"));
}

/** @param {number | undefined} id */
export const gameOf = (id) => now.games?.find((game) => game.id === id);

/** Shows a screen, such as "amend/3". The game's own is "". @param {string} screen */
export function go(screen) {
  now.picked = "";
  location.hash = screen;
}

/** The screen on show, and the entry that it is about. */
export function place() {
  const [screen, entry] = location.hash.slice(1).split("/");
  return { screen, entry: /** @type {string | undefined} */ (entry) };
}
