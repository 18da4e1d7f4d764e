import { form } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { viewer } from "../viewer.js";
import { enter, mayLeaveAccount, passwordField, usernameField } from "./account-forms.js";

async function signIn({ username, password }) {
  if (await mayLeaveAccount("Leave this guest behind?", "Sign in anyway")) {
    await enter((client) => client.signIn(username, password));
  }
}

export async function signInScreen() {
  return h(
    "section.card.narrow.stack",
    h("h1", "Sign in"),
    form(
      "stack",
      signIn,
      usernameField(),
      passwordField("Password", "password", { isNew: false }),
      h("button.primary", "Sign in"),
    ),
    viewer.signUps === "closed"
      ? h("p.muted", "For an account, ask whoever runs this site.")
      : h("p.muted", "New here? ", h("a", { href: "#/sign-up" }, "Create an account")),
  );
}
