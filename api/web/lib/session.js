// The client's store: the login outlasts a reload, and all tabs share it.

import { inBrowser } from "./storage.js";

const KEY = "dicehall.session";
const listeners = [];

function noticeUser() {
  const previous = session.userId;
  session.userId = session.login?.userId ?? null;
  if (session.userId === previous) return;
  session.endedElsewhere = !session.userId && !session.leaving;
  session.leaving = false;
  for (const listener of listeners) listener();
}

export const session = {
  userId: inBrowser.read(KEY)?.userId ?? null,
  /** Set before the player's own sign-out, which needs no explaining. */
  leaving: false,
  endedElsewhere: false,

  get login() {
    return inBrowser.read(KEY);
  },

  set login(login) {
    inBrowser.write(KEY, login);
    noticeUser();
  },

  onChangeOfUser(listener) {
    listeners.push(listener);
  },
};

addEventListener("storage", noticeUser);
