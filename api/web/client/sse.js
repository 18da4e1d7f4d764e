// Reads Server-Sent Events. EventSource sends no header and cannot report silence.

import { throwUnreachable } from "./errors.js";
import { abortIfSlow } from "./waiting.js";

/** Yields `[name, data]`, and aborts `controller` after `silenceMs()` with nothing heard. */
export async function* readEvents(body, controller, silenceMs) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = reader.read().catch(throwUnreachable);
    const { done, value } = await abortIfSlow(silenceMs(), controller, chunk);
    if (done) return;
    const frames = (rest + value).split("\n\n");
    rest = frames.pop();
    for (const frame of frames) {
      const field = (name) => frame.match(new RegExp(`(?:^|\n)${name}: ([^\n]*)`))?.[1];
      if (field("data")) yield [field("event") ?? "message", JSON.parse(field("data"))];
    }
  }
}
