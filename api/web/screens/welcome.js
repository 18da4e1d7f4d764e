import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { enter, rememberDestination } from "../parts/account-forms.js";
import { button } from "../parts/controls.js";
import { diceRow } from "../parts/dice.js";

export async function welcomeScreen() {
  rememberDestination();
  const invited = location.hash.startsWith("#/invite/");
  return h(
    "section.felt.hero",
    diceRow([6, 5, 4]),
    h("h1", invited ? "You are invited to a race" : "Dice you can trust"),
    h("p", "Chase the perfect 120 alone, or race your friends. Your browser checks every roll."),
    h(
      "div.row.centre",
      button("gold", "Play as a guest", async () => enter(await post("auth/guest"))),
      h("a.button", { href: "#/sign-up" }, "Create an account"),
    ),
  );
}
