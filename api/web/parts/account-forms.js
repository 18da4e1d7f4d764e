import { h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { field } from "./controls.js";

const RETURN_KEY = "dicehall.returnTo";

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
  return field(label, input, isNew && "At least 8 characters.");
}

/** So that someone who follows an invite, and must sign in first, still arrives at it. */
export function rememberDestination() {
  sessionStorage.setItem(RETURN_KEY, location.hash);
}

export function enter(tokens) {
  const sameUser = tokens.user.id === session.userId;
  history.replaceState(null, "", sessionStorage.getItem(RETURN_KEY) || "#/");
  sessionStorage.removeItem(RETURN_KEY);
  session.keep(tokens);
  if (sameUser) dispatchEvent(new HashChangeEvent("hashchange"));
}
