// The page's line to the server: a stream of the games, and requests.

/** @import {Answer, Body, Game} from "./types.js" */
import { changed, gameOf, kept, now } from "./state.js";

/** How long the server may take to answer, in milliseconds. */
const patience = 5000;
/** The stream sends a pulse every three seconds. */
const silence = 8000;
export const retryAfter = 1000;

/** @type {EventSource | undefined} */
let stream;
let timer = 0;

/** @param {number} delay @param {() => void} action */
function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function lost() {
  // A browser gives up by itself only when the server has refused the address.
  now.link = stream?.readyState === EventSource.CLOSED ? "moved" : "lost";
  stream?.close();
  after(retryAfter, connect);
  changed();
}

/** Opens the stream afresh. The page is not live again until it has the scores. */
export function connect() {
  stream?.close();
  clearTimeout(timer);
  if (now.link === "live") now.link = "connecting";
  changed();
  // A browser has only a few connections to a server, so a hidden tab gives up its own.
  if (document.hidden) return;
  stream = new EventSource("events");
  stream.onerror = lost;
  stream.addEventListener("pulse", () => after(silence, lost));
  stream.onmessage = (event) => {
    after(silence, lost);
    /** @type {{games?: Game[]}} */
    const { games } = JSON.parse(event.data);
    const returned = now.link !== "live";
    now.link = games ? "live" : "trouble";
    now.games = games ?? now.games;
    if (returned || answers.size > 1000) answers.clear();
    if (games) dispatchEvent(new CustomEvent("games", { detail: returned }));
    changed();
  };
  after(patience, lost);
}

/**
 * Makes a request, which is a POST if it has a body. With no answer, it gives undefined.
 * @template T
 * @param {string} path
 * @param {Body} [body]
 * @returns {Promise<Answer<T> | undefined>}
 */
export async function request(path, body) {
  const giveUp = new AbortController();
  const deadline = setTimeout(() => giveUp.abort(), patience);
  try {
    const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`api/${path}`, { ...post, signal: giveUp.signal });
    return { ok: response.ok, status: response.status, body: await response.json() };
  } catch {
    if (now.link === "live") lost();
    return undefined;
  } finally {
    clearTimeout(deadline);
  }
}

/** @type {Map<string, Answer<unknown> | undefined>} */
const answers = new Map();

/**
 * Gives the answer to a question that changes nothing, if it has come. If not,
 * it asks once, and the page is drawn again when it comes.
 * @template T
 * @param {string} path
 * @param {Body} [body]
 * @param {(Game | undefined)[]} [about] The games whose changes call for a new answer.
 * @returns {Answer<T> | undefined}
 */
export function ask(path, body, about = [gameOf(kept.game)]) {
  const key = JSON.stringify([path, body, about.map((game) => game?.version)]);
  if (!answers.has(key) && now.link === "live") {
    answers.set(key, undefined);
    request(path, body).then((answer) => {
      answers.set(key, answer);
      changed();
    });
  }
  return /** @type {Answer<T> | undefined} */ (answers.get(key));
}

/** @type {Map<string, unknown>} */
const lastRead = new Map();

/**
 * Like ask, for what seldom changes: the last answer stands in until the next comes.
 * @template T
 * @param {string} path
 * @returns {T | undefined}
 */
export function read(path) {
  const answer = ask(path, undefined, now.games);
  if (answer?.ok) lastRead.set(path, answer.body);
  return /** @type {T | undefined} */ (lastRead.get(path));
}
