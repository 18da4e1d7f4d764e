// The client's store: the login outlasts a reload, and all tabs share it.

import { inBrowser } from "../shared/storage.js";

const KEY = "dicehall.session";
const listeners = [];

function checkUser() {
  const previous = session.userId;
  session.userId = inBrowser.read(KEY)?.userId ?? null;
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

  /** Another tab's change is in storage before this tab hears of it, and is not ours to use. */
  get login() {
    const login = inBrowser.read(KEY);
    return login?.userId === session.userId ? login : null;
  },

  set login(login) {
    if (login || session.login) inBrowser.write(KEY, login);
    checkUser();
  },

  onChangeOfUser(listener) {
    listeners.push(listener);
  },
};

addEventListener("storage", checkUser);
// A page that Back brings out of the browser's cache has missed those events.
addEventListener("pageshow", checkUser);
