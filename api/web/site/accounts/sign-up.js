// Makes an account, or turns the signed-in guest into one.

import { field, form } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { post } from "../api.js";
import { redirect } from "../navigation.js";
import { session } from "../session.js";
import { loadMe, viewer } from "../viewer.js";
import { enter, isMyPassword, passwordField, usernameField } from "./account-forms.js";

function register({ username, password, display_name }) {
  const name = display_name.trim() || undefined;
  return enter((client) => client.register(username, password, name, { onlyNew: true }));
}

async function claim(credentials) {
  await post("me/claim", credentials).catch(async (error) => {
    // An attempt whose reply was lost may have made the claim.
    const unsure = error.repeated && error.status === 409;
    if (!(unsure && (await isMyPassword(credentials.username, credentials.password)))) throw error;
  });
  redirect("profile");
}

export async function signUpScreen() {
  const guest = Boolean(session.userId) && (await loadMe()).guest;
  if (session.userId && !guest) redirect("");
  else if (viewer.signUps === "closed") redirect("sign-in");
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
