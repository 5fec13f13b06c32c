// Changes wait here, in order, until the server has answered them. One is sent
// again unaltered until then, which the server knows for the same request.

/** @import {Answer, Change, Draft, Game, Note, Refusal, Update} from "./types.js" */
import { request, retryAfter } from "./link.js";
import { changed, gameOf, go, kept, now, place } from "./state.js";
import { told } from "./widgets.js";

let sending = false;

/** @param {Change} change */
export function send(change) {
  kept.outbox.push(change);
  dispatchEvent(new Event("sent"));
  changed();
  flush();
}

/**
 * Sends words as the game's next entry, or in place of the one being amended.
 * @param {Game} game
 * @param {string} what
 * @param {string} words
 * @param {{draft?: string, version?: string}} [from]
 */
export function enter(game, what, words, { draft, version = game.version } = {}) {
  const { entry } = place();
  now.picked = "";
  send({ what, route: entry ? "amend" : "entries", game: game.id, draft, body: { words, entry, version } });
}

/** Starts a game. Its key tells a resend from a second game. @param {Change["body"]} body */
export function start(body) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  send({ what: "The new game", route: "start", body: { ...body, key } });
}

/** Moves whatever was tapped at the same version as a change on to a newer one. @param {Change} change @param {string} [newer] */
function carryOver({ game, body: { version } }, newer) {
  for (const waiting of kept.outbox) {
    if (waiting.game === game && waiting.body.version === version) waiting.body.version = newer;
  }
}

/** Answers the question that holds up the outbox. @param {boolean} yes */
export function answer(yes) {
  const [change] = kept.outbox;
  if (!yes) {
    kept.outbox.shift();
    now.note = { text: `${change.what} is not saved.`, advice: change.question?.instead };
  } else if (change.question?.stale) carryOver(change, gameOf(change.game)?.version);
  else if (!change.question?.fault) change.body.yes = true;
  change.question = undefined;
  flush();
}

export async function flush() {
  const [change] = kept.outbox;
  if (sending || !change || change.question || !now.games) return;
  sending = true;
  /** @type {Answer<Update> | undefined} */
  const reply = await request(change.game ? `games/${change.game}/${change.route}` : "games", change.body);
  if (reply?.ok) await saved(change, reply.body);
  else if (reply) await refused(change, reply.status, reply.body);
  sending = false;
  followParts(false);
  changed();
  setTimeout(flush, reply ? 0 : retryAfter);
}

/** Waits a moment for the stream to show what an answer has told of. @param {() => unknown} shows */
function caughtUp(shows) {
  return new Promise((resolve) => {
    const done = () => {
      removeEventListener("games", look);
      resolve(undefined);
    };
    const look = () => shows() && done();
    addEventListener("games", look);
    setTimeout(done, retryAfter);
    look();
  });
}

/** @param {Change} change */
const movedOn = (change) => gameOf(change.game)?.version !== change.body.version;

/**
 * What to say of a change that is made. A move needs no more than its own lines, which every screen shows.
 * @param {Change} change
 * @param {Update} update
 * @returns {Note | undefined}
 */
function receipt({ route, what, draft, body }, { version, done = [], lines, notes = [] }) {
  if (route === "undo") return { text: done.join(" "), tone: "good", version };
  // Lines that are nobody's own say which chips to move.
  if (route === "amend" || draft) return { text: `${what} is saved. ${told(lines?.filter((line) => !line.who))}`, tone: "good", version };
  return route === "entries" && notes.length && !body.yes ? { text: [told(lines), ...notes].join(" "), version } : undefined;
}

/** @param {Change} change @param {Update} update */
async function saved(change, update) {
  const draft = kept.drafts[change.draft ?? ""];
  if (update.version === change.body.version && change.route === "parts") {
    if (draft?.sent) draft.sent.points = update.parts?.find((part) => part.player === change.body.player)?.points;
    kept.outbox.shift();
    return;
  }
  const starts = change.route === "start" || change.route === "rematch";
  await caughtUp(() => (starts ? gameOf(update.id) : movedOn(change)));
  kept.outbox.shift();
  delete kept.drafts[change.draft ?? ""];
  carryOver(change, update.version);
  now.note = receipt(change, update);
  if (starts) {
    kept.game = update.id;
    kept.lineup.seats = [];
  }
  // Whoever seats the players is their scorer, unless the phone is already someone's own.
  if (change.route === "start") kept.me ??= null;
  if (starts || change.route === "amend") go("");
}

/** @param {Change} change @param {number} status @param {Refusal} refusal */
async function refused(change, status, refusal) {
  if (status === 409) await caughtUp(() => movedOn(change));
  if (refusal.doubt) {
    change.question = { text: refusal.doubt, yes: "Yes", instead: refusal.advice };
  } else if (status >= 500) {
    change.question = { text: `${change.what} is not saved: the computer that keeps the score had a fault.`, yes: "Try again", fault: true };
  } else if (status === 409 && change.route === "entries" && gameOf(change.game)?.open) {
    const latest = gameOf(change.game)?.entries.at(-1)?.text ?? "nothing";
    const text = `Someone else changed the game first, so yours is not saved. Its last entry is now: ${latest}`;
    change.question = { text, yes: "Save mine as well", stale: true };
  } else {
    kept.outbox.shift();
    const text = status === 409 ? "Someone else changed the game first, so nothing was done." : refusal.error;
    now.note = { text, tone: "bad", advice: refusal.advice };
  }
}

/**
 * Sends this player's part of the hand.
 * @param {string} key
 * @param {Draft} draft
 */
export function sendPart(key, { game, sent }) {
  if (!sent) return;
  const { player, words, version } = sent;
  send({ what: "Your part", route: "parts", game, draft: key, body: { player, words, version } });
}

/**
 * Finds out what became of the parts that this phone has sent.
 * @param {boolean} returned The phone has been out of touch, so the server may have been restarted.
 */
export function followParts(returned) {
  for (const [key, draft] of Object.entries(kept.drafts)) {
    const { sent } = draft;
    const game = gameOf(draft.game);
    if (!sent || !game || kept.outbox.some((change) => change.draft === key)) continue;
    if (game.version === sent.version) {
      if (returned && !game.parts.some((part) => part.player === sent.player)) sendPart(key, draft);
      continue;
    }
    const score = game.players.find((player) => player.name === sent.player)?.scores[draft.hands];
    if (score !== undefined && (sent.points === null || score === sent.points)) {
      delete kept.drafts[key];
      now.note = { text: `The ${game.hand} is saved.`, tone: "good", version: game.version };
    } else {
      Object.assign(draft, { sent: undefined, version: game.version, hands: game.hands });
      now.note = { text: `The game moved on without your part. If it is for this ${game.hand}, send it again.`, tone: "bad" };
    }
  }
}
