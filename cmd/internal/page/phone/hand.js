// Entering a hand that has a part for each player: all of it on the scorer's
// phone, or one part on a player's own. A game supplies the keys.

/** @import {Content} from "./dom.js" */
/** @import {Answer, Draft, Game, Note, Part, Player, Update, Worth} from "./types.js" */
import { ask } from "./link.js";
import { enter, sendPart } from "./outbox.js";
import { kept, place } from "./state.js";
import { latest, seat, table } from "./table.js";
import { capital, figure, hue, icon, named, owner, playing, primary, signed, toggle, told } from "./widgets.js";

/**
 * @typedef {object} Keypad
 * @property {string} name
 * @property {(part: Part, set: (change: Part) => void, game: Game) => Content} keys
 * @property {(part: Part) => string} words They are empty until the part is whole.
 * @property {(part: Part) => string} says The part so far, for its player's seat.
 * @property {(part: Part) => string} lacks What to tap next, in a part that is not whole.
 * @property {(player: Player) => Part} [blank] What a part starts as.
 * @property {(part: Part, game: Game) => Note | undefined} [remark] On a part that is not whole.
 * @property {boolean} [advances] The tap that makes a part whole moves on to the next player.
 * @property {boolean} [together] Parts mean nothing alone, so one phone enters them all.
 * @property {boolean} [replaces] An amendment must give every part again.
 */

/** @param {Part} part @param {(change: Part) => void} set */
export const satOutKey = (part, set) => toggle("Sat out", part.satOut, () => set({ satOut: !part.satOut }), { class: "word" });

/** A hand as this phone has it so far. */
class Hand {
  /** @param {Game} game @param {Keypad} keypad */
  constructor(game, keypad) {
    this.game = game;
    this.keypad = keypad;
    this.entry = place().entry;
    this.number = this.entry ? Number(this.entry) : game.hands + 1;
    this.key = [game.id, keypad.name, this.entry].join("/");
    this.me = this.entry || keypad.together ? undefined : owner(game);
    const scored = game.players.filter((player) => typeof player.scores[this.number - 1] === "number" || !(keypad.replaces || player.gone));
    this.players = this.entry && scored.length ? scored : playing(game);
    /** @type {Draft} */
    this.draft = kept.drafts[this.key] ?? { game: game.id, version: game.version, hands: game.hands, seat: -1, parts: {} };
    const chosen = this.players.find((player) => this.seatOf(player) === this.draft.seat);
    this.current = this.me ?? chosen ?? this.players.find((player) => !this.sentBy(player)) ?? this.players[0];
  }

  /** @param {Player} player */
  seatOf = (player) => this.game.players.indexOf(player);

  /** What a player has sent from their own phone. @param {Player} player */
  sentBy = (player) => (this.entry || this.keypad.together ? undefined : this.game.parts.find((part) => part.player === player.name));

  /** @param {Player} player @returns {Part | undefined} */
  partOf(player) {
    const tapped = this.me && player !== this.me ? undefined : this.draft.parts[this.seatOf(player)];
    return tapped ?? (player === this.current && !this.sentBy(player) ? this.keypad.blank?.(player) : undefined);
  }

  /** @param {Player} player */
  wordsOf(player) {
    const part = this.partOf(player);
    if (!part) return this.sentBy(player)?.words ?? "";
    return part.satOut ? "skips" : this.keypad.words(part);
  }

  /** @param {Player} player @returns {Answer<Worth> | undefined} */
  worthOf(player) {
    const words = this.wordsOf(player);
    const sent = this.sentBy(player);
    if (sent?.words === words) return { ok: true, body: sent };
    if (!words || this.keypad.together || player.gone || !this.game.open) return undefined;
    return ask(`games/${this.game.id}/worth`, { player: player.name, words });
  }

  /** The players who have no whole part, from the current one round. */
  missing() {
    const i = this.players.indexOf(this.current);
    return [...this.players.slice(i), ...this.players.slice(0, i)].filter((player) => !this.wordsOf(player));
  }

  lacks = () => this.keypad.lacks(this.partOf(this.current) ?? {});

  /** The entry, once there is enough for one. */
  words() {
    const given = this.players.filter((player) => this.wordsOf(player));
    const enough = given.length === this.players.length || (this.entry && !this.keypad.replaces);
    return enough ? given.map((player) => `${player.typed} ${this.wordsOf(player)}`).join(" ") : "";
  }

  /** Whether a hand has been saved or taken back elsewhere since the first tap. */
  overtaken = () => this.draft.hands !== this.game.hands;

  /** An overtaken hand keeps its old version, so that saving it is questioned. */
  version = () => (this.overtaken() ? this.draft.version : this.game.version);

  /** @param {Player} player */
  select(player) {
    this.draft.seat = this.seatOf(player);
    kept.drafts[this.key] = this.draft;
  }

  /** Changes the current player's part. @param {Part} change */
  set = (change) => {
    const wasWhole = this.wordsOf(this.current);
    const part = { ...this.partOf(this.current), satOut: false, ...change };
    if (!Object.keys(this.draft.parts).length) Object.assign(this.draft, { version: this.game.version, hands: this.game.hands });
    this.draft.parts[this.seatOf(this.current)] = part;
    const done = part.satOut || (this.keypad.advances && !wasWhole);
    this.select((done && this.missing()[0]) || this.current);
  };
}

/** @param {Hand} hand @param {Player} player */
function seatIn(hand, player) {
  const { game, keypad, entry, me } = hand;
  const part = hand.partOf(player);
  const worth = hand.worthOf(player);
  const points = worth?.ok ? worth.body.points : null;
  const before = player.scores[entry ? hand.number - 1 : game.hands - 1] ?? null;
  const sent = hand.sentBy(player);
  let detail = before === null ? "" : `${entry ? "was" : `last ${game.hand}`} ${signed(before)}`;
  if (part) detail = part.satOut ? "sat out" : keypad.says(part);
  else if (sent) detail = "✓ sent";
  else if (!entry && game.parts.length) detail = "waiting…";
  return seat(game, player, {
    detail,
    gain: worth?.ok === false ? "!" : points === null ? undefined : signed(points),
    selected: player === hand.current,
    select: !me && (() => hand.select(player)),
  });
}

/** @param {Hand} hand @returns {Note} */
function noteOn(hand) {
  const { game, keypad, entry, current } = hand;
  const part = hand.partOf(current);
  const remark = part && !part.satOut && keypad.remark?.(part, game);
  const faults = [current, ...hand.players].map((player) => hand.worthOf(player));
  const fault = faults.find((worth) => worth?.ok === false);
  if (remark) return remark;
  if (fault?.ok === false) return { text: fault.body.error, tone: "bad" };
  if (!entry && hand.overtaken() && Object.keys(hand.draft.parts).length) {
    const advice = [{ text: "Clear it", act: () => delete kept.drafts[hand.key] }];
    return { text: `The game has moved on since you began this ${game.hand}. What you tapped is kept.`, advice };
  }
  /** @type {Answer<Update> | undefined} */
  const whole = !hand.me && hand.words() ? ask(`games/${game.id}/preview`, { words: hand.words(), entry }) : undefined;
  if (whole?.ok === false) return { text: whole.body.error, tone: "bad", advice: whole.body.advice };
  if (whole) {
    const { winners = [], notes = [], lines = [] } = whole.body;
    const ending = winners.length ? [`With this, ${winners.join(" and ")} will win.`] : [];
    return { text: [...ending, ...(keypad.together || !game.open ? [told(lines)] : []), ...notes].join(" ") || "Ready to save." };
  }
  if (game.refused || game.doubt) return { text: game.refused ?? game.doubt ?? "", tone: "bad" };
  const worth = hand.worthOf(current);
  const working = worth?.ok && part && hand.sentBy(current)?.words !== hand.wordsOf(current);
  if (working) return { text: `${current.short}: ${figure(worth.body.text)}` };
  if (entry) return latest(game);
  const awaited = game.players.filter((player) => game.awaiting.includes(player.name)).map((player) => player.short);
  return { text: game.parts.length ? `Waiting for ${awaited.join(", ")}.` : "" };
}

/** The scorer's button leads round the table, and then saves. @param {Hand} hand */
function saveButton(hand) {
  const { game, current } = hand;
  const [next] = hand.missing();
  const what = `${capital(game.hand)} ${hand.number}`;
  const save = () => enter(game, what, hand.words(), { draft: hand.key, version: hand.entry ? game.version : hand.version() });
  if (hand.words()) return primary(`Save ${what.toLowerCase()}`, save);
  if (next === current) return primary(["Tap ", named(current.short), `’s ${hand.lacks()}`]);
  return primary(["Next: ", named(next.short)], () => {
    if (hand.partOf(current)) hand.draft.parts[hand.seatOf(current)] = { ...hand.partOf(current) };
    hand.select(next);
  });
}

/** @param {Hand} hand @param {Player} me */
function sendButton(hand, me) {
  const words = hand.wordsOf(me);
  const worth = hand.worthOf(me);
  const points = worth?.ok ? worth.body.points : undefined;
  if (!words) return primary(`Tap your ${hand.lacks()}`);
  if (hand.sentBy(me)?.words === words && !hand.game.doubt) return primary([icon("tick"), "Sent"]);
  return primary(typeof points === "number" ? `Send ${signed(points)}` : "Send", () => {
    hand.draft.sent = { player: me.name, words, version: hand.version(), points };
    hand.select(me);
    sendPart(hand.key, hand.draft);
  });
}

/**
 * @param {Game} game
 * @param {Keypad} keypad
 * @param {Content} [above] Keys of the game's own, above the keypad's.
 */
export function handScreen(game, keypad, above) {
  const hand = new Hand(game, keypad);
  const keys = [above, keypad.keys(hand.partOf(hand.current) ?? {}, hand.set, game), hand.me ? sendButton(hand, hand.me) : saveButton(hand)];
  const seats = hand.players.map((player) => seatIn(hand, player));
  return table(seats, noteOn(hand), keys.flat(2), { hue: hue(game, hand.current) });
}
