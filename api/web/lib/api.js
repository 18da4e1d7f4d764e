// This page's clients of the API.

import { Dicehall } from "../client.js";
import { setCutOff } from "./notices.js";
import { session } from "./session.js";

export function connect(options) {
  return new Dicehall(new URL(".", location.href), { store: session, ...options });
}

export const hall = connect({ onTrouble: (troubled) => setCutOff(hall, troubled) });
export const { get, post, put, patch, delete: remove, now: serverNow } = hall;

/** For extras, such as odds, that are not worth a retry or a banner. */
export const quietly = connect({ attempts: 1 });

/** For `catch`, where these codes mean that an attempt whose reply was lost has done the job. */
export function doneIf(...codes) {
  return (error) => (codes.includes(error.code) ? null : Promise.reject(error));
}
