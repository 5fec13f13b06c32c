// The shapes that the page's modules share. No browser loads this file.

/**
 * A game, as the stream sends it.
 * @typedef {object} Game
 * @property {number} id
 * @property {string} version
 * @property {"colorama" | "fundex" | "sorter" | "runner" | "pad"} kind
 * @property {string} title
 * @property {string} about Its table, and what ends it.
 * @property {string} hand What it calls a hand: a deal, a turn.
 * @property {number} hands The number completed.
 * @property {string} lead What the next player does: deals, plays.
 * @property {boolean} open
 * @property {boolean} joins Whether a player can join it.
 * @property {string} verdict Who is next, or who has won.
 * @property {Player[]} players In the order that they sit.
 * @property {Entry[]} entries
 * @property {string[]} awaiting
 * @property {SentPart[]} parts
 * @property {string} [refused] Why the parts, which are all in, have not made a hand.
 * @property {string} [doubt] The same, when it is a question.
 * @property {Space[]} [spaces] Those of the Fundex sheet, unless the table only counts its stacks.
 * @property {Color[]} [colors] All that the sorter's deck may have.
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} short The name, cut to fit across a phone.
 * @property {string} brief The same, for half of that.
 * @property {string} initial
 * @property {string} typed The name as one word of an entry.
 * @property {number} total
 * @property {number | null} place
 * @property {string} ordinal The place in words.
 * @property {(number | null)[]} scores
 * @property {number} progress Towards the goal, from 0 to 1.
 * @property {boolean} leads
 * @property {boolean} next
 * @property {boolean} gone
 * @property {Pile} [chips]
 * @property {string} [holding] What they have on the table, in words.
 * @property {Stack[]} [stacks]
 */

/** @typedef {{n: string, text: string, lines?: Line[]}} Entry */
/** @typedef {{who?: string, text: string}} Line */
/** @typedef {{text: string, points: number | null}} Worth */
/** @typedef {Worth & {player: string, words: string}} SentPart */
/** @typedef {{yellow: number, red: number, blue: number}} Pile */
/** @typedef {{word: string, label: string, forCards: boolean, pile: Pile}} Space */
/** @typedef {"sheet" | "extra" | "ending" | "count"} Mode The sets of keys in Fundex. */
/** @typedef {{name: string, fill?: string, rare?: boolean, lay?: boolean, rainbow?: boolean, steal?: boolean}} Color */
/** @typedef {{name: string, fill?: string, cards: number, rainbows: number}} Stack */
/** @typedef {{verb: string, words?: string[], id?: number, flags?: {name: string}[]}} Action */
/** @typedef {{text: string, action?: Action, act?: () => void}} Advice The page's own has an act. */

/**
 * The league's own things that are offered as keys.
 * @typedef {object} Choices
 * @property {string[]} titles Those that the pad knows.
 * @property {string[]} players
 * @property {{number: number, pair: string}[]} pairs The known colours of Colorama's cards.
 */

/**
 * The answer to a change, made or only rehearsed.
 * @typedef {object} Update
 * @property {number} id
 * @property {string} version
 * @property {string[]} [winners]
 * @property {string[]} [done]
 * @property {Line[]} [lines]
 * @property {string[]} [notes]
 * @property {SentPart[]} [parts]
 */

/** @typedef {{error: string, doubt?: string, advice?: Advice[]}} Refusal */

/**
 * @template T
 * @typedef {{ok: true, body: T} | {ok: false, status: number, body: Refusal}} Answer
 */

/**
 * What has been tapped for one player. Each game uses the fields that it needs.
 * @typedef {object} Part
 * @property {boolean} [satOut]
 * @property {number} [laid]
 * @property {number} [left]
 * @property {boolean} [whiteOut]
 * @property {number[][]} [melds]
 * @property {string} [digits]
 * @property {Pile} [chips]
 */

/**
 * A hand that is being tapped in.
 * @typedef {object} Draft
 * @property {number} game
 * @property {string} version The game's, at the first tap.
 * @property {number} hands Those completed at the first tap.
 * @property {number} seat Whose part the keys change.
 * @property {Record<number, Part>} parts By seat.
 * @property {number} [steps] Those of a runner's turn.
 * @property {{player: string, words: string, version: string, points?: number | null}} [sent]
 */

/**
 * A change that the server has yet to confirm.
 * @typedef {object} Change
 * @property {string} what It begins a sentence: "Hand 3".
 * @property {"start" | "rematch" | "entries" | "parts" | "amend" | "undo" | "end"} route
 * @property {number} [game]
 * @property {Body} body
 * @property {string} [draft] The key of the draft that it was made from.
 * @property {{text: string, yes: string, stale?: boolean, fault?: boolean, instead?: Advice[]}} [question] What holds it up.
 */

/**
 * @typedef {object} Body
 * @property {string} [version]
 * @property {boolean} [yes]
 * @property {string} [words]
 * @property {string} [player]
 * @property {string} [entry]
 * @property {boolean} [delete]
 * @property {string} [pile]
 * @property {string} [key]
 * @property {string} [game]
 * @property {string[]} [players]
 */

/** @typedef {{text: string, tone?: "good" | "bad", advice?: Advice[], version?: string}} Note One with a version is true only while the game has it. */

export {};
