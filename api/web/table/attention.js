// Sounds and notifications for a player who is looking elsewhere, and their switches.

import { button } from "../shared/controls.js";
import { h, icon } from "../shared/dom.js";
import { inBrowser } from "../shared/storage.js";
import { watchTurns, winnersOf } from "./milestones.js";
import { soundPlayer } from "./sounds.js";
import { hasWon } from "./win.js";

const SOUND_KEY = "dicehall.sound";
const NOTIFY_KEY = "dicehall.notify";
const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11";
const BELL = "M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5zM10 20h4";

const wantsSound = () => inBrowser.read(SOUND_KEY) !== false;
const wantsNotifications = () =>
  inBrowser.read(NOTIFY_KEY) === true && globalThis.Notification?.permission === "granted";

function iconSwitch(live, label, outline, isOn, turn) {
  const element = button("quiet.switch", icon(outline), async () => {
    await turn(!isOn());
    show();
  });
  const show = () => (element.ariaPressed = String(isOn()));
  element.ariaLabel = element.title = label;
  // Another table, or another tab, may have switched it.
  live.watch(show);
  return element;
}

/** Calls `listener` at a turn that I have been waiting for. */
function watchAwaitedTurns(live, listener) {
  const shared = live.game.seating === "online" || live.game.seats.some(({ bot }) => bot);
  if (shared) watchTurns(live, (news) => news.length > 0 && listener());
}

function soundSwitch(live) {
  const player = soundPlayer(live.signal);
  const play = (name) => wantsSound() && player(name);
  const isDecided = () => live.ended || winnersOf(live.game).length > 0;
  let decided = isDecided();
  live.watch((news) => {
    if (live.moving) return;
    if (news.some(({ faces, type }) => faces?.length || type === "rolled")) play("roll");
    if (isDecided() && !decided && live.game.order) play(hasWon(live) ? "win" : "end");
    decided = isDecided();
  });
  watchAwaitedTurns(live, () => decided || play("turn"));
  return iconSwitch(live, "Sound", SPEAKER, wantsSound, (on) => {
    inBrowser.write(SOUND_KEY, on);
    play("roll");
  });
}

function notificationSwitch(live) {
  const { viewer, signal } = live;
  if (live.game.seating !== "online" || !globalThis.Notification) return null;
  let shown = null;
  const withdraw = () => shown?.close();

  watchAwaitedTurns(live, () => {
    if (!document.hidden || !wantsNotifications()) return;
    try {
      shown = new Notification("Your turn", {
        body: viewer.gameTitle(live.game),
        tag: live.game.id,
      });
      shown.onclick = () => window.focus();
    } catch {
      // Chrome on Android takes notifications only from a service worker.
    }
  });
  live.watch(() => live.myTurn || withdraw());
  document.addEventListener("visibilitychange", withdraw, { signal });
  signal.addEventListener("abort", withdraw);

  const element = iconSwitch(live, "Notify me of my turn", BELL, wantsNotifications, async (on) => {
    const allowed = on && (await Notification.requestPermission()) === "granted";
    inBrowser.write(NOTIFY_KEY, allowed);
    if (allowed) viewer.toast("You will be notified of your turn while this tab is hidden.");
    else if (on) viewer.toast("This browser does not let this site notify you.");
  });
  live.watch(() => (element.hidden = live.ended || !live.mySeats.length));
  return element;
}

export function attentionSwitches(live) {
  return h("div.switches", notificationSwitch(live), soundSwitch(live));
}
