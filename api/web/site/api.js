// This page's clients of the API.

import { Dicehall, DicehallError } from "../client.js";
import { setCutOff } from "../shared/notices.js";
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

export const hall = connect({ onTrouble: (troubled) => setCutOff(hall, troubled) });
export const { get, post, put, patch, delete: remove, now: serverNow } = hall;

/** For extras, such as odds, that are not worth a retry or a banner. */
export const quietly = connect({ attempts: 1 });

/** For `catch`, where these codes mean that an attempt whose reply was lost has done the job. */
export function doneIf(...codes) {
  return (error) => (codes.includes(error.code) ? null : Promise.reject(error));
}
