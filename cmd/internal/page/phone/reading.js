// The screens that are only read: the rules, and the standings.

/** @import {Game} from "./types.js" */
import { h } from "./dom.js";
import { read } from "./link.js";
import { named } from "./widgets.js";

/** @param {string} text Markdown, of which only bold is kept. */
const inline = (text) =>
  text
    .replaceAll("`", "")
    .split("**")
    .map((piece, i) => (i % 2 ? h("b", {}, piece) : piece));

/** @param {string} block */
function paragraph(block) {
  if (!block.startsWith("- ")) return h("p", {}, inline(block));
  const items = block.split(/^- /m).slice(1);
  return h(
    "ul",
    {},
    items.map((item) => h("li", {}, inline(item))),
  );
}

/** @param {Game} game */
export function rulesScreen(game) {
  /** @type {string[] | undefined} */
  const blocks = read(`rules/${game.kind}`);
  return h("article.body.prose", { tabindex: 0 }, blocks?.map(paragraph));
}

/** @typedef {{rank: number, name: string, played: number, won: number, points: number}} Standing */

export function standingsScreen() {
  /** @type {{league: string, players: Standing[] | null} | undefined} */
  const standings = read("standings");
  if (!standings?.players?.length) return h("div.body", {}, standings && h("p.aside", {}, "The standings begin when a game is finished."));
  const row = (/** @type {Standing} */ { rank, name, played, won, points }) =>
    h("tr", {}, h("td", {}, rank), h("th", { scope: "row" }, named(name)), h("td", {}, played), h("td", {}, won), h("td", {}, +points.toFixed(2)));
  const headings = ["#", "Player", "Played", "Won", "Points"].map((heading) => h("th", { scope: "col" }, heading));
  const table = h(
    "table.league",
    {},
    h("caption", {}, named(standings.league)),
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, standings.players.map(row)),
  );
  return h("div.body", { tabindex: 0 }, h("div.card", {}, table));
}
