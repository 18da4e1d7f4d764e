import { canVerify } from "../../client.js";
import { field, form } from "../../shared/controls.js";
import { diceRow } from "../../shared/dice.js";
import { h } from "../../shared/dom.js";
import { inBrowser } from "../../shared/storage.js";
import { enter, rememberDestination } from "../accounts/account-forms.js";
import { session } from "../session.js";
import { viewer } from "../viewer.js";

const SIGNED_OUT =
  "You were signed out: in another tab, by a change of password, or because the site ended your login.";
const NO_STORAGE = "This browser blocks site data, so you stay signed in for this visit only.";

const INVITATIONS = new Map([
  ["invite", "a game"],
  ["join-club", "a club"],
  ["tournament", "a tournament"],
]);

/** A club's owner must be able to tell its members apart, so they give a name. */
function guestForm(needsName) {
  const name = h("input", {
    name: "display_name",
    autocomplete: "nickname",
    placeholder: !needsName && "Optional",
    required: needsName,
  });
  return form(
    "inline",
    ({ display_name }) => enter((client) => client.guest(display_name.trim() || undefined)),
    field("Your name", name),
    h("button.gold", "Play as a guest"),
  );
}

export async function welcomeScreen() {
  rememberDestination();
  const [, screen] = location.hash.split("/");
  const invitation = INVITATIONS.get(screen);
  const { signUps } = viewer;
  const way = (first, path, label) =>
    h(first ? "a.button.gold" : "a.button", { href: path }, label);
  return h(
    "section.felt.hero",
    session.endedElsewhere && h("p.notice", { role: "status" }, SIGNED_OUT),
    diceRow([6, 5, 4]),
    h("h1", invitation ? `This is a link to ${invitation}` : "Dice you can trust"),
    h(
      "p",
      "Play alone, against bots or with your friends. ",
      canVerify ? "Your browser checks every roll." : "Each game has a record that you can check.",
    ),
    invitation && h("p", "It opens once you are signed in."),
    signUps === "open" && guestForm(screen === "join-club"),
    signUps === "closed"
      ? [
          way(true, "#/sign-in", "Sign in to play"),
          h("small", "For an account, ask whoever runs this site."),
        ]
      : way(signUps !== "open", "#/sign-up", "Create an account"),
    !inBrowser.lasting && h("small", NO_STORAGE),
  );
}
