import { card, paged } from "../../shared/controls.js";
import { die } from "../../shared/dice.js";
import { fill, h } from "../../shared/dom.js";
import { figure } from "../../shared/odds.js";
import { sentenceCase, shortDate } from "../../shared/words.js";
import { get, patch, quietly } from "../api.js";
import { gameItem } from "../games/game-list.js";
import { announce, kindName, loadMe, report, toast, viewer } from "../viewer.js";
import { accountCard, blocksCard } from "./account-card.js";

function statistics([kind, { played, won, best_streak }], rated) {
  const figures = [
    rated?.games > 0 && figure(rated.rating, "rating"),
    figure(played, "played"),
    figure(won, "won"),
    figure(best_streak, "best streak"),
  ];
  return [h("h3", kindName(kind)), h("div.figures", figures)];
}

function achievement({ name, description, xp, earned_at }) {
  return h(
    earned_at ? "li.earned" : "li",
    h("span", h("strong", name), h("small", description)),
    h(
      "span.badge",
      { "data-tone": earned_at && "good" },
      earned_at ? `✓ ${shortDate(earned_at)}` : `${xp} XP`,
    ),
  );
}

function skinPicker(me, achievements) {
  const skins = [
    { dice_skin: "classic", earned_at: true },
    ...achievements.filter((each) => each.dice_skin),
  ];
  const choice = ({ dice_skin, earned_at, name }) =>
    h(
      "label",
      h("input.unseen", {
        type: "radio",
        name: "skin",
        value: dice_skin,
        checked: dice_skin === me.dice_skin,
        disabled: !earned_at,
      }),
      die(5, { skin: dice_skin }),
      sentenceCase(dice_skin),
      !earned_at && h("small", `Earn ${name}`),
    );
  async function onchange({ target }) {
    try {
      me = await patch("me", { dice_skin: target.value });
      announce(`Your dice are now ${me.dice_skin}.`);
    } catch (error) {
      report(error);
      // Without a reply, only the server knows whether the change was made.
      me = await quietly.get("me").catch(() => me);
    }
    for (const input of element.querySelectorAll("input"))
      input.checked = input.value === me.dice_skin;
  }
  const element = h(
    "div.skins",
    { role: "radiogroup", "aria-label": "Dice skin", onchange },
    skins.map(choice),
  );
  return element;
}

export async function profileScreen() {
  const fetchPage = (cursor) => get("games", { cursor, limit: 8 });
  const [me, achievements, games, blocks] = await Promise.all([
    loadMe(),
    get("achievements", { limit: 100 }),
    fetchPage(),
    blocksCard(),
  ]);
  const name = h("bdi", me.display_name);
  const played = Object.entries(me.stats).filter(([, stats]) => stats.played);
  const history = h("ul.games");
  const more = paged(history, games, fetchPage, gameItem);

  function onRenamed({ display_name }) {
    fill(name, display_name);
    document.title = `${display_name} · Dicehall`;
    toast("Your name is saved.");
  }

  return h(
    "div.stack.loose",
    h(
      "section.felt.row.spread",
      h(
        "div.stack.tight",
        h("h1", name),
        h("p", `@${me.username}`, me.guest && " · playing as a guest"),
      ),
      me.guest &&
        viewer.signUps !== "closed" &&
        h("a.button.gold", { href: "#/sign-up" }, "Keep this account"),
      h("div.figures", figure(me.xp, "XP"), figure(me.best_score ?? "–", "best score")),
    ),
    h(
      "div.columns",
      h(
        "div.stack",
        card("Achievements", h("ul.achievements", achievements.items.map(achievement))),
        card("Dice", skinPicker(me, achievements.items)),
        accountCard(me, onRenamed),
        blocks,
      ),
      h(
        "div.stack",
        card(
          "Ranked games",
          played.length
            ? played.map((each) => statistics(each, me.ratings[each[0]]))
            : h("p.empty", "None yet."),
        ),
        card("History", games.items.length ? [history, more] : h("p.empty", "No games yet.")),
      ),
    ),
  );
}
