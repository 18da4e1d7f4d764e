import { patch, post, remove } from "../lib/api.js";
import { go, h } from "../lib/dom.js";
import { confirmed, toast } from "../lib/notices.js";
import { session } from "../lib/session.js";
import { passwordField } from "./account-forms.js";
import { button, field, form } from "./controls.js";

async function signOut(me) {
  const warning = "A guest has no password, so you could never get back to these games and scores.";
  if (me.guest && !(await confirmed("Sign out for good?", warning, "Sign out"))) return;
  await post("auth/logout");
  leave();
}

async function deleteAccount() {
  const warning =
    "Your games are resigned, and your scores and chat erased. This cannot be undone.";
  if (!(await confirmed("Delete your account?", warning, "Delete"))) return;
  await remove("me");
  leave();
}

function leave() {
  session.forget();
  go("");
}

function passwordForm() {
  const element = form(
    "stack",
    async (values) => {
      await post("me/password", values);
      element.reset();
      toast("Your password is changed, and your other devices are signed out.");
    },
    passwordField("Current password", "current_password", { isNew: false }),
    passwordField("New password", "new_password", { isNew: true }),
    h("button", "Change password"),
  );
  return h("details", h("summary", "Change your password"), element);
}

export function accountCard(me, onRenamed) {
  const name = h("input", { name: "display_name", value: me.display_name, required: true });
  const rename = async (values) => onRenamed(await patch("me", values));
  return h(
    "section.card.stack",
    h("h2", "Account"),
    form("inline", rename, field("Display name", name), h("button", "Save")),
    !me.guest && passwordForm(),
    h(
      "div.row",
      button("", "Sign out", () => signOut(me)),
      button("quiet", "Delete account", deleteAccount),
    ),
  );
}
