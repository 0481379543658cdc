// What the worker sends and takes. This file is generated, as ../site/types.ts is.

import type { PageRules, PageWords } from "../site/types.js";

export type BrowserRequest = { "type": "press", item: string, } | { "type": "type", text: string, } | { "type": "back" } | { "type": "open", name: string, } | { "type": "pause", is_paused: boolean, };

export type BrowserReply = { "type": "words", words: BrowserWords, } | { "type": "menu", menu: Menu, } | { "type": "tools", tools: TableTools, } | { "type": "notice", text: string, } | { "type": "download", name: string, text: string, };

export type BrowserWords = { page: PageWords, back: string, game: string, not_stored: string, open_elsewhere: string,
/**
 * No more of a file need be read than this.
 */
most_file_bytes: number, };

export type Menu = { id: string, title: string, sections: Array<Section>, rules: PageRules | null,
/**
 * They stay in view at its foot.
 */
buttons: Array<Item>, };

export type Section = { heading: string, layout: Layout, items: Array<Item>, };

export type Layout = "rows" | "tiles" | "icons";

export type Item = { id: string, kind: ItemKind, name: string, about: string,
/**
 * A last line, in another colour.
 */
note: string, picture: string | null,
/**
 * Small pictures at its end.
 */
extras: Array<string>,
/**
 * In seconds since 1970. The page writes it as the phone does.
 */
time: number | null,
/**
 * It is chosen, switched on or done.
 */
is_on: boolean,
/**
 * It cannot be used now. A press may still tell why.
 */
is_dim: boolean, };

export type ItemKind = "main" | "button" | "row" | "chooser" | "switch" | "file" | "field" | "text" | "speech" | "report";

export type TableTools = {
/**
 * A lesson's note, or a rival's last word. It takes the place of the other players.
 */
slip: Item | null,
/**
 * The hint that has been asked for, in words.
 */
hint: string | null, header: Array<Item>,
/**
 * Beside the game's own buttons, or under the result.
 */
dock: Array<Item>, menu: Array<Item>, };
