// Color Memory Runner: a tap for each step, and one for the miss that ends the turn.

/** @import {Answer, Game, Update} from "../types.js" */
import { h } from "../dom.js";
import { ask } from "../link.js";
import { enter } from "../outbox.js";
import { kept, place } from "../state.js";
import { latest, seat, table } from "../table.js";
import { amended, button, hue, icon, keys, named, owner, playing, primary, told } from "../widgets.js";

/** @param {Game} game */
export function screen(game) {
  const { entry } = place();
  const key = [game.id, "runner", entry].join("/");
  const draft = kept.drafts[key];
  const due = amended(game) ?? owner(game) ?? game.players.find((player) => player.next) ?? game.players[0];
  const runner = game.players[draft?.seat] ?? due;
  const steps = draft?.steps ?? 0;
  const set = (/** @type {number} */ steps, player = runner) => {
    kept.drafts[key] = { ...(draft ?? { game: game.id, version: game.version, hands: game.hands, parts: {} }), seat: game.players.indexOf(player), steps };
    if (!steps && player === due) delete kept.drafts[key];
  };

  const words = `${runner.typed} ${steps}`;
  /** @type {Answer<Update> | undefined} */
  const preview = steps ? ask(`games/${game.id}/preview`, { words, entry }) : undefined;
  const home = preview?.ok && Boolean(preview.body.winners?.length);
  const save = () => enter(game, `${runner.short}’s turn`, words, { draft: key, version: entry ? game.version : draft?.version });
  const seats = playing(game).map((player) => {
    const selected = player === runner;
    return seat(game, player, { detail: player.holding, gain: selected && steps ? `+${steps}` : "", selected, select: () => set(steps, player) });
  });
  const note = !steps ? latest(game) : { text: preview?.ok ? told(preview.body.lines ?? []) : (preview?.body.error ?? "") };
  const pad = [
    h("h2", {}, "Did ", named(runner.short), " match the next card?"),
    keys(
      "Steps",
      4,
      button(".key.step", [icon("tick"), "Step"], () => set(steps + 1), { disabled: home }),
      button(".key.quiet", icon("back"), () => set(steps - 1), { "aria-label": "Take a step back", disabled: !steps }),
    ),
    primary(home ? "Home! Save the lap" : steps ? `Miss, after ${steps} ${steps > 1 ? "steps" : "step"}` : "Miss", save),
  ];
  return table(seats, note, pad, { hue: hue(game, runner) });
}
