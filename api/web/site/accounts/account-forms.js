import { field } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { doneIf } from "../../shared/problems.js";
import { inTab } from "../../shared/storage.js";
import { connect } from "../api.js";
import { reloadScreen } from "../navigation.js";
import { session } from "../session.js";
import { confirmed, setCutOff, viewer } from "../viewer.js";

const RETURN_KEY = "dicehall.returnTo";
const LEFT_KEY = "dicehall.leftAt";
const OWN_SCREENS = /^#\/(game|review|club|admin)(\/|$)/;

// The screen on which a login ended is for that account to come back to, and for no other.
session.onChangeOfUser(() => {
  if (!session.userId) {
    if (viewer.me) inTab.write(LEFT_KEY, { userId: viewer.me.id, hash: location.hash });
    return;
  }
  const left = inTab.read(LEFT_KEY);
  inTab.write(LEFT_KEY, null);
  if (left?.hash === location.hash && left.userId !== session.userId && OWN_SCREENS.test(left.hash))
    history.replaceState(null, "", "#/");
});

export function usernameField(hint) {
  const attributes = { name: "username", autocomplete: "username", autocapitalize: "none" };
  return field(
    "Username",
    h("input", { ...attributes, required: true, spellcheck: "false" }),
    hint,
  );
}

export function passwordField(label, name, { isNew }) {
  const autocomplete = isNew ? "new-password" : "current-password";
  const input = h("input", { name, type: "password", required: true, autocomplete });
  return field(label, input, isNew && "At least 8 characters, and not a very common one.");
}

/** So that someone who follows an invite, and must sign in first, still arrives at it. */
export function rememberDestination() {
  inTab.write(RETURN_KEY, location.hash);
}

/** Signs in by `way(client)`. The address changes before the user does, so one screen is built. */
export async function enter(way) {
  const store = { login: null };
  await way(connect({ store, onTrouble: (troubled) => setCutOff(store, troubled) }));
  const sameUser = store.login.userId === session.userId;
  history.replaceState(null, "", inTab.read(RETURN_KEY) || "#/");
  inTab.write(RETURN_KEY, null);
  session.login = store.login;
  if (sameUser) reloadScreen();
}

/** Whether these sign in to this page's account. The login that proves it is ended at once. */
export async function isMyPassword(username, password) {
  const store = { login: null };
  const trial = connect({ store, onTrouble: (troubled) => setCutOff(store, troubled) });
  await trial.signIn(username, password).catch(doneIf("invalid_credentials"));
  const { userId } = trial;
  if (userId) trial.signOut().catch(() => {});
  return userId !== null && userId === session.userId;
}

/** Resolves to whether the signed-in account, if there is one, may be left. */
export async function mayLeaveAccount(question, agreeLabel) {
  const warning = "A guest has no password, so you could never get back to these games and scores.";
  return !viewer.me?.guest || confirmed(question, warning, agreeLabel);
}
