// This page's clients of the API.

import { Dicehall, DicehallError } from "../client.js";
import { session } from "./session.js";

const ACCOUNT_CHANGED = {
  code: "account_changed",
  detail: "Another account has signed in to this browser.",
};

export function connect(options) {
  const client = new Dicehall(new URL(".", location.href), { store: session, ...options });
  const { request } = client;
  // Work of several requests stops with its account, or the next would be sent as the newcomer.
  client.request = (...call) => {
    const { userId } = client;
    return request(...call).finally(() => {
      if (userId && client.userId && client.userId !== userId) {
        throw new DicehallError(ACCOUNT_CHANGED);
      }
    });
  };
  return client;
}

/** It has a "trouble" event when the line is lost or back, whose `detail` says which. */
export const line = new EventTarget();
export const hall = connect({
  onTrouble: (detail) => line.dispatchEvent(new CustomEvent("trouble", { detail })),
});
export const { get, post, put, patch, delete: remove } = hall;

/** For extras, such as odds, that are not worth a retry or a banner. */
export const quietly = connect({ attempts: 1 });
