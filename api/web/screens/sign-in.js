import { requestTokens } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { enter, passwordField, usernameField } from "../parts/account-forms.js";
import { form } from "../parts/controls.js";

export async function signInScreen() {
  return h(
    "section.card.narrow.stack",
    h("h1", "Sign in"),
    form(
      "stack",
      async (values) => enter(await requestTokens(values)),
      usernameField(),
      passwordField("Password", "password", { isNew: false }),
      h("button.primary", "Sign in"),
    ),
    h("p.muted", "New here? ", h("a", { href: "#/sign-up" }, "Create an account")),
  );
}
