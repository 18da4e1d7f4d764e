// The account's stream, shared by all tabs, as HTTP/1.1 gives a browser six connections to a host.
// The tab that was last opened or looked at leads: it holds the stream and passes on what it hears.
// Web Locks would choose a leader too, but not over plain HTTP, nor away from a frozen tab.

import { connect } from "../site/api.js";
import { setCutOff } from "./notices.js";
import { session } from "../site/session.js";
import { inBrowser } from "./storage.js";
import { sleep } from "./time.js";

const BEAT_MS = 4000;
const LEADER_GONE_MS = 10_000;
const HANDOVER_MS = 500;
const AFTER_REFUSAL_MS = 5000;

const listeners = new Set();
// Tabs that cannot share a login have nothing else to share, and may be refused a channel too.
const channel = inBrowser.lasting ? new BroadcastChannel("dicehall.stream") : null;
/** While this tab leads: when it took over, and how to stop. */
let term = null;
/** It outlasts a change of leader, who has proved nothing until its own stream is open. */
let cutOff = false;
let takeover;

export const myGames = {
  /** The unfinished games that I sit in or am invited to; null until they have arrived. */
  all: null,

  get leading() {
    return Boolean(term);
  },

  /**
   * Calls `listener` now and at each change. It gets `{ game, events }` for news of a game,
   * `{ gone }` with the id of one that is no longer mine, `{ player }` with that of someone who is
   * renamed or deleted, and `{ ready: true }` after each connection, before which something may have
   * been missed. `{ banned: true }` is the refusal of one.
   */
  watch(listener, signal) {
    if (signal?.aborted) return;
    listeners.add(listener);
    signal?.addEventListener("abort", () => listeners.delete(listener));
    listener({});
  },

  reconnect: lead,
};

function tell(news) {
  if (news.games && (news.ready || myGames.all)) myGames.all = news.games;
  for (const listener of [...listeners]) listener(news);
}

function post(message) {
  channel?.postMessage({ userId: session.userId, since: term?.since, cutOff, ...message });
}

function beat() {
  if (term) post({});
}

function noteCutOff(value) {
  setCutOff(myGames, (cutOff = value));
}

function stepDown() {
  clearTimeout(takeover);
  term?.ending.abort();
  term = null;
}

async function lead() {
  stepDown();
  if (!session.userId) return noteCutOff(false);
  const mine = { since: Date.now() + Math.random(), ending: new AbortController() };
  term = mine;
  function share(news) {
    if (term !== mine) return;
    if (news.ready) noteCutOff(false);
    post({ news });
    tell(news);
  }
  function onTrouble(troubled) {
    if (term !== mine) return;
    noteCutOff(troubled);
    beat();
  }
  beat();
  const onReady = (games) => share({ ready: true, games });
  const onGone = (gone, games) => share({ gone, games });
  const onPlayer = (player) => share({ player });
  const { signal } = mine.ending;
  const updates = connect({ onTrouble }).updates({ signal, onReady, onGone, onPlayer });
  try {
    for await (const update of updates) share(update);
  } catch (error) {
    onTrouble(error.code !== "banned");
    if (error.code === "banned") share({ banned: true });
    if (error.name !== "DicehallError") reportError(error);
    await sleep(AFTER_REFUSAL_MS);
    if (term === mine) lead();
  }
}

channel?.addEventListener("message", ({ data }) => {
  const { userId, since, leaving, news } = data;
  if (userId !== session.userId) return;
  if (term?.since > since) return beat();
  const led = Boolean(term);
  stepDown();
  const patience = (leaving ? 0 : LEADER_GONE_MS) + Math.random() * HANDOVER_MS;
  takeover = setTimeout(lead, patience);
  noteCutOff(data.cutOff);
  if (news || led) tell(news ?? {});
});

setInterval(beat, BEAT_MS);
addEventListener("online", () => term && lead());
addEventListener("pagehide", () => {
  if (term) post({ leaving: true });
  stepDown();
});
document.addEventListener("visibilitychange", () => document.hidden || term || lead());
session.onChangeOfUser(() => {
  myGames.all = null;
  lead();
  tell({});
});
lead();
