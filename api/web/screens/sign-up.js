// Makes an account, or turns the signed-in guest into one.

import { get, post } from "../lib/api.js";
import { h, redirect } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { enter, passwordField, usernameField } from "../parts/account-forms.js";
import { field, form } from "../parts/controls.js";

async function register({ display_name, ...credentials }) {
  enter(await post("auth/register", { ...credentials, display_name: display_name || undefined }));
}

async function claim(credentials) {
  await post("me/claim", credentials);
  redirect("profile");
}

export async function signUpScreen() {
  const guest = Boolean(session.userId) && (await get("me")).guest;
  if (session.userId && !guest) redirect("");
  const displayName = h("input", { name: "display_name", autocomplete: "nickname" });
  return h(
    "section.card.narrow.stack",
    h("h1", guest ? "Keep your account" : "Create an account"),
    guest && h("p.muted", "Your games, scores and achievements all come with you."),
    form(
      "stack",
      guest ? claim : register,
      usernameField("3 to 32 letters, digits, dots, hyphens or underscores."),
      passwordField("Password", "password", { isNew: true }),
      !guest && field("Display name", displayName, "Optional. What other players see."),
      h("button.primary", guest ? "Keep my account" : "Sign up"),
    ),
    h(
      "p.muted",
      "Have one already? ",
      h("a", { href: "#/sign-in" }, "Sign in"),
      guest && ", and leave this guest behind.",
    ),
  );
}
