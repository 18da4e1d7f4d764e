import { canVerify } from "../../client.js";
import { field, form } from "../../shared/controls.js";
import { diceRow } from "../../shared/dice.js";
import { h } from "../../shared/dom.js";
import { inBrowser } from "../../shared/storage.js";
import { enter, rememberDestination } from "../accounts/account-forms.js";
import { quietly } from "../api.js";
import { session } from "../session.js";
import { kindName, viewer } from "../viewer.js";
import { CLASSICS } from "./game-cards.js";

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

function invitationFrom({ host_name, kind }) {
  return [h("bdi", host_name), ` invites you to ${kindName(kind)}`];
}

function gamesOnOffer() {
  const item = ({ kind, name, description }) =>
    h("li.card.stack.tight", h("h2", name), h("p.muted", CLASSICS.get(kind)?.pitch ?? description));
  return h("ul.offers", { "aria-label": "The games" }, viewer.rulesets.map(item));
}

function hero(screen, card) {
  const invitation = INVITATIONS.get(screen);
  const title = invitation ? `This is a link to ${invitation}` : "Dice you can trust";
  const { signUps } = viewer;
  const way = (first, path, label) =>
    h(first ? "a.button.gold" : "a.button", { href: path }, label);
  return h(
    "section.felt.hero",
    session.endedElsewhere && h("p.notice", { role: "status" }, SIGNED_OUT),
    diceRow([6, 5, 4]),
    h("h1", card ? invitationFrom(card) : title),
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

export async function welcomeScreen({ name, parts: [code] }) {
  rememberDestination();
  // Without the card, the link is still one to a game.
  const card = name === "invite" && (await quietly.get(`invites/${code}/card`).catch(() => null));
  return h("div.stack", hero(name, card), !INVITATIONS.has(name) && gamesOnOffer());
}
