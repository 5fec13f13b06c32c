// The layout that every game shares: the seats, a message, and keys under the thumb.

/** @import {Content} from "./dom.js" */
/** @import {Advice, Game, Note, Player} from "./types.js" */
import { h } from "./dom.js";
import { actionOf } from "./menu.js";
import { gameOf, kept, now, place } from "./state.js";
import { button, counter, figure, hue, icon, named, playing, told } from "./widgets.js";

/** Seats go two to a row where the keys would leave too little room for a row each. @param {number} seats */
const crowded = (seats) => seats > 2 && seats * 50 + 440 > innerHeight;

/**
 * @param {Game} game
 * @param {Player} player
 * @param {{detail?: Content, gain?: string, selected?: boolean, select?: (() => void) | false}} shown
 */
export function seat(game, player, { detail, gain, selected, select }) {
  const narrow = game.open && crowded(playing(game).length);
  const crown = player.leads && h("span", { role: "img", "aria-label": game.open ? "leading" : "winner" }, icon("crown"));
  const tag = player.next && !place().entry && h("small.tag", {}, game.lead);
  // These are classes because WebKit does not match :has() afresh when a seat's text changes.
  const alone = (/** @type {Content} */ beside) => ({ class: [beside].flat().some(Boolean) ? "" : "alone" });
  const content = [
    !narrow && counter(game, player),
    h("b", alone(detail), named(narrow ? player.brief : player.short), crown, !narrow && tag),
    h("span.detail", alone(gain), narrow && !gain && [tag, " "], detail),
    gain && h("span.gain", {}, gain),
    h("span.total", {}, h("span.unseen", {}, "total "), figure(player.total)),
  ];
  const attributes = { class: `${hue(game, player)} ${narrow ? "narrow" : "wide"}`, "--progress": player.progress, "aria-current": selected };
  return select ? button(".seat", content, select, attributes) : h("div.seat", attributes, content);
}

/** Advice that a phone can follow is a button. @param {Advice} advice */
function offer(advice) {
  const act = advice.act ?? (advice.action && actionOf(advice.action));
  return act && button(".key", advice.text, act);
}

/** The line that says what is going on. What has just happened comes before the screen's own. @param {Note} [own] */
export function message(own) {
  const [first, ...rest] = kept.outbox;
  const more = rest.length ? ` So will ${rest.length} more.` : "";
  /** @type {Note | undefined} */
  const waiting = first && {
    text: now.link === "live" ? "Saving…" : `${first.what} is not saved yet. It will be sent when this phone is back in touch.${more}`,
  };
  const outdated = now.note?.version && now.note.version !== gameOf(kept.game)?.version;
  const note = waiting ?? (outdated ? own : (now.note ?? own));
  const mark = note?.tone && icon(note.tone === "good" ? "tick" : "warning");
  return h("div.message", { class: note?.tone }, h("p", { role: "status" }, mark, h("span", {}, note?.text)), note?.advice?.map(offer));
}

/** What the last entry did. @param {Game} game @returns {Note} */
export function latest(game) {
  const amended = game.entries.find((entry) => entry.n === place().entry);
  const last = game.entries.at(-1);
  if (amended) return { text: `In place of: ${amended.text}` };
  // An entry that was typed may hold many turns, of which the last is the news.
  return { text: told(game.hand === "turn" ? last?.lines?.slice(-1) : last?.lines) };
}

/**
 * @param {Content[]} seats
 * @param {Note | undefined} note
 * @param {Content} keys
 * @param {{locked?: boolean, hue?: string}} [style] Keys are locked while what they made is on its way.
 */
export function table(seats, note, keys, { locked = kept.outbox.length > 0, hue } = {}) {
  return [h("div.seats", { role: "group", "aria-label": "Players" }, ...seats), message(note), h("fieldset.pad", { disabled: locked, class: hue }, keys)];
}
