import { h } from "../lib/dom.js";
import { form } from "./controls.js";

const LINES_KEPT = 200;

function line(event) {
  if (event.type !== "chat") return h("li", { "data-type": event.type }, event.message);
  const text = event.text ? h("bdi", event.text) : h("em", "message erased");
  return h("li", { "data-type": "chat" }, h("strong", h("bdi", event.name)), " ", text);
}

function scroller(label, live, belongs) {
  const list = h("ol.feed", { tabindex: 0, "aria-label": label });
  let shown = 0;
  live.watch(() => {
    if (live.moving || shown === live.events.length) return;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    list.append(...live.events.slice(shown).filter(belongs).slice(-LINES_KEPT).map(line));
    shown = live.events.length;
    while (list.children.length > LINES_KEPT) list.firstChild.remove();
    if (atEnd) requestAnimationFrame(() => (list.scrollTop = list.scrollHeight));
  });
  return list;
}

export function logCard(live) {
  const moves = scroller("Moves", live, (event) => event.type !== "chat");
  return h("section.card.stack.tight", h("h2", "Moves"), moves);
}

export function chatCard(live) {
  const attributes = { name: "text", required: true, maxlength: 500, autocomplete: "off" };
  const input = h("input", {
    ...attributes,
    placeholder: "Say something",
    "aria-label": "Message",
  });
  async function send({ text }) {
    await live.post("chat", { text });
    if (input.value === text) input.value = "";
  }
  return h(
    "section.card.stack.tight.chat",
    h("h2", "Chat"),
    scroller("Chat", live, (event) => event.type === "chat"),
    live.mySeats.length > 0 && form("inline", send, input, h("button", "Send")),
  );
}
