import { button, card, field, form, paged } from "../../shared/controls.js";
import { h, jsonFile } from "../../shared/dom.js";
import { doneIf, refusal } from "../../shared/problems.js";
import { count } from "../../shared/words.js";
import { connect, get, hall, patch, post, quietly, remove } from "../api.js";
import { go } from "../navigation.js";
import { session } from "../session.js";
import { confirmed, myGames, mySeats, report, toast, viewer } from "../viewer.js";
import { mayDeleteAccount } from "./account-deletion.js";
import { isMyPassword, mayLeaveAccount, passwordField } from "./account-forms.js";

const EXPORT_MS = 600_000;
const SIGN_OUT_MS = 3000;
const STILL_VALID =
  "This browser has forgotten your login, but the server could not be told, so it is still valid there.";

function mayLeaveGames() {
  const isPlaying = (game) => mySeats(game).some(({ state }) => state === "playing");
  const timed = (myGames.all ?? []).filter(
    (game) => game.status === "active" && game.turn_seconds && isPlaying(game),
  );
  const warning = "The clock runs on, and three missed moves in a row put you out of a game.";
  return (
    !timed.length || confirmed(`Leave ${count(timed.length, "timed game")}?`, warning, "Sign out")
  );
}

/** A guest exists only in the browser's storage, which Safari clears after 7 days away. */
export function guestReminder({ guest, stats }) {
  const hasResults = Object.values(stats).some(({ played }) => played);
  if (!guest || !hasResults || viewer.signUps === "closed") return null;
  return h(
    "p.notice",
    "Only this browser can get back to your results, and it may forget them after a week away. ",
    h("a", { href: "#/sign-up" }, "Claim your account"),
  );
}

export function signOutButton(style) {
  return button(style, "Sign out", async () => {
    if (!(await mayLeaveGames())) return;
    if (!(await mayLeaveAccount("Sign out for good?", "Sign out"))) return;
    session.leaving = true;
    // The browser forgets the login at once; the server is told if it can be reached.
    const warning = setTimeout(toast, SIGN_OUT_MS, STILL_VALID);
    hall.signOut().then(
      () => clearTimeout(warning),
      () => {},
    );
    go("");
  });
}

async function deleteAccount() {
  if (!(await mayDeleteAccount())) return;
  session.leaving = true;
  const address = location.hash;
  try {
    await remove("me").catch((error) => {
      if (error.code !== "unauthenticated") throw error;
      // An attempt whose reply was lost has ended the login along with the account.
      if (!error.repeated) throw new Error("You had been signed out, so nothing was deleted.");
    });
    session.login = null;
    toast("Your account is deleted.");
  } finally {
    session.leaving = false;
  }
  // The login ends before the reply comes, so they may have gone elsewhere already.
  if (location.hash === address) go("");
}

async function downloadData() {
  const data = await connect({ attempts: 1, timeout: EXPORT_MS }).get("me/export");
  h("a", jsonFile(data, "my-data")).click();
}

/**
 * The repeat of a change that worked is refused just as a wrong password is, and a browser may
 * repeat a request unasked. Trying the current password first tells the two apart.
 */
async function changePassword(passwords) {
  if (!(await isMyPassword(viewer.me.username, passwords.current_password))) {
    throw refusal("current_password", "That is not your current password.");
  }
  await post("me/password", passwords).catch(doneIf("wrong_password"));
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

function listedSwitch(me) {
  async function onchange() {
    try {
      me = viewer.me = await patch("me", { listed: input.checked });
      toast(me.listed ? "You are on the site’s boards." : "You are off the site’s boards.");
    } catch (error) {
      report(error);
      // Without a reply, only the server knows whether the change was made.
      me = await quietly.get("me").catch(() => me);
    }
    input.checked = me.listed;
  }
  const input = h("input", { type: "checkbox", role: "switch", checked: me.listed, onchange });
  return h("label.check", input, "Show me on the site’s boards");
}

export function accountCard(me, onRenamed) {
  const name = h("input", { name: "display_name", value: me.display_name, required: true });
  const rename = async (values) => onRenamed((viewer.me = await patch("me", values)));
  return card(
    "Account",
    me.muted
      ? h("p.muted", "A moderator has muted you, so you cannot chat or change your name.")
      : form("inline", rename, field("Display name", name), h("button", "Save")),
    listedSwitch(me),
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
