import { button } from "../shared/controls.js";
import { h, refiller } from "../shared/dom.js";
import { playerButton } from "../shared/player-menu.js";
import { explain } from "../shared/problems.js";
import { count, listed } from "../shared/words.js";
import { sentenceOf } from "./sentences.js";

const LINES_KEPT = 200;
const NOT_IN_CLUB = "You are no longer in this game’s club, so its chat is closed to you.";

/** A list of the events that `belongs` picks, which follows the newest unless scrolled back. */
function scroller(label, live, belongs, line) {
  const list = h("ol.feed", { tabindex: 0, "aria-label": label });
  let [shown, revision] = [0, live.revision];
  live.watch(() => {
    if (live.moving || (shown === live.events.length && revision === live.revision)) return;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    if (revision !== live.revision) {
      [shown, revision] = [0, live.revision];
      list.replaceChildren();
    }
    const news = live.events.slice(shown);
    list.append(...news.filter(belongs).slice(-LINES_KEPT).map(line));
    for (const { removed_seq } of news.filter(({ type }) => type === "chat_removed")) {
      list.querySelector(`[data-seq="${Number(removed_seq)}"]`)?.remove();
    }
    shown = live.events.length;
    while (list.children.length > LINES_KEPT) list.firstChild.remove();
    if (atEnd) requestAnimationFrame(() => (list.scrollTop = list.scrollHeight));
  });
  return list;
}

export function logCard(live) {
  const belongs = (event) =>
    !["chat", "chat_removed", "rematch"].includes(event.type) && sentenceOf(event, live.game);
  const line = (event) => h("li", { "data-type": event.type }, sentenceOf(event, live.game));
  return h("section.card.stack.tight", h("h2", "Moves"), scroller("Moves", live, belongs, line));
}

/** A line is empty if it was removed or is not for me, or its author is blocked or deleted. */
function isSpeech({ type, text }) {
  return type === "chat" && Boolean(text);
}

function chatForm(live, onRemoved) {
  const attributes = { name: "text", maxlength: 500, autocomplete: "off" };
  const input = h("input", {
    ...attributes,
    placeholder: "Say something",
    "aria-label": "Message",
  });
  const problem = h("p.problem", { role: "alert" });
  const { hall, userId } = live.viewer;
  let sending = Promise.resolve();

  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    input.value = problem.textContent = "";
    // One after another, so that the lines arrive in the order in which they were typed.
    if (text) sending = sending.then(() => send(text));
  }

  async function send(text) {
    if (hall.userId !== userId) return;
    try {
      await hall.chat(live.game, text);
    } catch (error) {
      problem.textContent = `“${text}”: ${explain(error)}`;
      input.value ||= text;
      if (error.code === "removed_from_club") onRemoved();
    }
  }
  return h("form.inline", { onsubmit }, input, problem, h("button", "Send"));
}

/** On a phone the chat is below the table, so an alert says what is waiting there. */
function unreadButton(live, list) {
  const onclick = () => list.scrollIntoView({ block: "center" });
  const label = h("span");
  const element = h("button.unread.primary", { type: "button", hidden: true, onclick }, label);
  let [unread, inView] = [0, true];
  function show(more) {
    unread = inView ? 0 : unread + more;
    element.hidden = !unread;
    label.textContent = count(unread, "new message");
  }
  const observer = new IntersectionObserver(
    (entries) => {
      inView = entries.at(-1).isIntersecting;
      show(0);
    },
    { threshold: 0.9 },
  );
  observer.observe(list);
  live.signal.addEventListener("abort", () => observer.disconnect());
  live.watch((news) =>
    show(news.filter((e) => isSpeech(e) && e.user_id !== live.viewer.userId).length),
  );
  return element;
}

function removeButton({ viewer, game }, { seq, name, text }) {
  const element = button("quiet", "Remove", async () => {
    const effect = `${listed([name])} wrote “${listed([text])}”. It goes for everyone, for good.`;
    if (await viewer.confirmed("Remove this message?", effect, "Remove")) {
      await viewer.hall.delete(`games/${game.id}/events/${seq}`);
    }
  });
  element.ariaLabel = `Remove the message of ${name}`;
  return element;
}

export function chatCard(live, addAlert) {
  const ownsClub = () => live.club?.owner_id === live.viewer.userId;
  const line = (event) =>
    h(
      "li",
      { "data-type": "chat", "data-seq": event.seq },
      h("strong", playerButton(live.viewer, event, { game: live.game, seq: event.seq })),
      " ",
      h("bdi", event.text),
      ownsClub() && removeButton(live, event),
    );
  const list = scroller("Chat", live, isSpeech, line);
  const writing = h("div.contents");
  const element = h("section.card.stack.tight.chat", h("h2", "Chat"), list, writing);
  const isOff = () => live.club?.chat === false;
  const refill = refiller(writing);
  let refused = false;
  function onRemoved() {
    refused = true;
    show();
  }
  function obstacle() {
    if (isOff()) return "This club has turned chat off.";
    if (!live.mySeats.length) return "The chat is for those who sit in this game.";
    // A closed club looks like one that I have left, so only the server can tell.
    if (refused) return NOT_IN_CLUB;
    return live.viewer.me.muted && "You are muted.";
  }
  function show() {
    const why = obstacle();
    // "Nothing yet" would be untrue for someone who is not given the lines.
    list.hidden =
      !list.children.length && !ownsClub() && (!live.mySeats.length || why === NOT_IN_CLUB);
    // What was said before it was turned off stays, for the owner to judge.
    element.hidden = isOff() && !list.children.length;
    refill(why, () => (why ? h("small", why) : chatForm(live, onRemoved)));
  }
  live.watch(show);
  addAlert(unreadButton(live, list), live.signal);
  return element;
}
