// What passes between the page and its worker.

import type { BrowserReply } from "../browser/types.js";
import type { Reply } from "../site/types.js";

/** The first message, a request as JSON with any file's bytes, or the address of a picture to draw. */
export type ToWorker =
  { languages: string[]; hasCrashed: boolean } | { request: string; file: Uint8Array } | { address: string };

/** Each reply is a `WorkerReply` as JSON. */
export type FromWorker = { replies: string[] } | { address: string; svg: string };

export type WorkerReply =
  Reply | BrowserReply | { type: "not_stored" } | { type: "ended"; code: "replaced" | "failed"; reason?: string };
