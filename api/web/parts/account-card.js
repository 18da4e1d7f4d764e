import { connect, doneIf, get, hall, patch, post, remove } from "../lib/api.js";
import { go, h, jsonFile } from "../lib/dom.js";
import { confirmed, toast } from "../lib/notices.js";
import { session } from "../lib/session.js";
import { mayLeaveAccount, passwordField } from "./account-forms.js";
import { button, card, field, form, paged } from "./controls.js";

const EXPORT_MS = 600_000;

export function signOutButton(style) {
  return button(style, "Sign out", async () => {
    if (!(await mayLeaveAccount("Sign out for good?", "Sign out"))) return;
    session.leaving = true;
    // The browser forgets the login at once; the server is told if it can be reached.
    hall.signOut().catch(() => {});
    go("");
  });
}

async function deleteAccount() {
  const warning =
    "Your games are resigned, and your scores and chat erased. This cannot be undone.";
  if (!(await confirmed("Delete your account?", warning, "Delete"))) return;
  session.leaving = true;
  try {
    await remove("me").catch(doneIf("unauthenticated"));
    session.login = null;
  } finally {
    session.leaving = false;
  }
  go("");
}

async function downloadData() {
  const data = await connect({ attempts: 1, timeout: EXPORT_MS }).get("me/export");
  h("a", jsonFile(data, "my-data")).click();
}

async function changePassword({ current_password, new_password }) {
  const change = (from) => post("me/password", { current_password: from, new_password });
  await change(current_password).catch((error) => {
    if (error.code !== "wrong_password") throw error;
    // If an attempt whose reply was lost has made the change, the new password works.
    return change(new_password).catch(() => Promise.reject(error));
  });
}

function passwordForm() {
  const element = form(
    "stack",
    async (values) => {
      await changePassword(values);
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
  return card(
    "Account",
    me.muted
      ? h("p.muted", "A moderator has muted you, so you cannot chat or change your name.")
      : form("inline", rename, field("Display name", name), h("button", "Save")),
    !me.guest && passwordForm(),
    h(
      "div.row",
      signOutButton(""),
      button("", "Download my data", downloadData),
      button("quiet", "Delete account", deleteAccount),
    ),
  );
}

/** Null if nobody is blocked. */
export async function blocksCard() {
  const fetchPage = (cursor) => get("me/blocks", { cursor, limit: 10 });
  const page = await fetchPage();
  function item({ user_id, display_name }) {
    async function unblock() {
      await remove(`me/blocks/${user_id}`);
      row.lastChild.replaceWith(h("span.badge", "Unblocked"));
    }
    const row = h("li.row.spread", h("bdi", display_name), button("quiet", "Unblock", unblock));
    return row;
  }
  const list = h("ul.stack.tight");
  return page.items.length
    ? card("Blocked players", list, paged(list, page, fetchPage, item))
    : null;
}
