// Where the table is: in this browser, in a worker.

import { pictures } from "../site/dom.js";
import { ended } from "../site/door.js";
import { Feed } from "../site/feed.js";
import { chooseFile, download, onDrop } from "./files.js";
import { item, menuScreen, recentLog } from "./menus.js";
import { fetchEverything, install } from "./offline.js";
import { Scrolling } from "./scrolling.js";
import { worker } from "./worker.js";

/** @import {Shell, Venue} from "../site/shell.js" */
/** @import {MenuActions} from "./menus.js" */
/** @import {Menu, TableTools} from "./types.js" */
/** @import {WorkerReply} from "../workers/messages.js" */

const ownWords = await worker.words;
export const words = ownWords.page;

pictures.show = (element, attribute, address) => worker.showPicture(element, attribute, address);

/** @type {(shell: Shell) => Venue} */
export function enter(shell) {
  const feed = new Feed((request) => worker.send(request));
  const scrolling = new Scrolling();
  /** @type {Menu | null} */
  let menu = null;
  /** @type {TableTools | null} */
  let tools = null;
  let isPaused = false;
  const isWide = matchMedia("(min-width: 1000px) and (min-height: 600px) and (orientation: landscape)");

  /** @param {File} file */
  async function open(file) {
    try {
      const bytes = new Uint8Array(await file.slice(0, ownWords.most_file_bytes).arrayBuffer());
      worker.send({ type: "open", name: file.name }, bytes);
    } catch (error) {
      shell.notify(`${file.name}: ${error}`);
    }
  }

  /** @type {MenuActions} */
  const actions = {
    words: ownWords,
    press: ({ id, kind }) => (kind === "file" ? chooseFile(open) : worker.send({ type: "press", item: id })),
    type: (text) => worker.send({ type: "type", text }),
    back: () => worker.send({ type: "back" }),
  };

  /** @param {WorkerReply} reply */
  function hear(reply) {
    switch (reply.type) {
      case "menu":
        if (!menu) shell.reset();
        [menu, tools] = [reply.menu, null];
        return;
      case "tools": {
        const isNewHint = reply.tools.hint && !tools?.hint;
        [menu, tools] = [null, reply.tools];
        return isNewHint && shell.reset();
      }
      case "kit":
        feed.state = null;
        feed.readsLog = false;
        return feed.takeKit(reply.page);
      case "state":
        if (feed.sent) fetchEverything();
        feed.takeState(reply);
        return shell.follow(reply);
      case "error":
        feed.sent = null;
        return reply.code !== "stale" && shell.notify(reply.reason);
      case "notice":
        return shell.notify(reply.text);
      case "not_stored":
        return shell.notify(ownWords.not_stored);
      case "download":
        return download(reply.name, reply.text);
      case "ended":
        feed.ending = reply;
    }
  }

  function screen() {
    const { ending } = feed;
    if (ending) return ended({ ...words, replaced_about: ownWords.open_elsewhere }, ending, () => location.reload());
    return menu && menuScreen(actions, menu);
  }

  onDrop(open);
  // No timer runs for a hidden page, so the table is paused before it sleeps.
  document.addEventListener("visibilitychange", shell.redraw);
  return {
    feed,
    begin() {
      worker.listen((replies) => {
        replies.forEach(hear);
        shell.redraw();
      });
      install(words.language);
    },
    screen,
    ownTable: () =>
      tools && {
        header: tools.header.map((each) => item(actions, each, "tool")),
        slip: tools.slip && item(actions, tools.slip, "slip"),
        hint: tools.hint,
        dock: tools.dock.map((each) => item(actions, each)),
        aside: isWide.matches ? recentLog(feed.state?.page.log ?? []) : null,
        menuName: ownWords.game,
        menu: tools.menu.map((each) => item(actions, each)),
      },
    drawn(isCovered) {
      scrolling.follow(menu?.id ?? "table");
      if (isPaused === (isCovered || document.hidden)) return;
      isPaused = !isPaused;
      worker.send({ type: "pause", is_paused: isPaused });
    },
    wayBack: () => (feed.ending || menu?.id === "front" ? null : actions.back),
  };
}
