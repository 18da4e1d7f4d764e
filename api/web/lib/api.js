// Calling the API: renews tokens, and retries with one Idempotency-Key so that nothing doubles.

import { setCutOff } from "./notices.js";
import { session } from "./session.js";

const ATTEMPTS = 12;
const TIMEOUT_MS = 15_000;
const GATEWAY_TROUBLE = [502, 503, 504];

let renewing = null;
let clockSkew = 0;

export class ApiError extends Error {
  constructor({ status, code, detail, errors = [] }) {
    super(detail);
    Object.assign(this, { status, code, errors });
  }
}

export const get = (path, query = {}) => call("GET", `${path}?${new URLSearchParams(query)}`);
export const post = (path, body) => call("POST", path, body);
export const patch = (path, body) => call("PATCH", path, body);
export const remove = (path) => call("DELETE", path);

export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function randomHex() {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The time by the server's clock, for countdowns on a device whose own is wrong. */
export function serverNow() {
  return Date.now() + clockSkew;
}

export async function requestTokens(form) {
  return read(await send("auth/token", { method: "POST", body: new URLSearchParams(form) }));
}

async function call(method, path, body) {
  const key = randomHex();
  const attempt = () => {
    const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
    if (session.tokens) headers.Authorization = `Bearer ${session.tokens.access}`;
    return send(path, { method, headers, body: body && JSON.stringify(body) });
  };
  if (session.tokens?.renewAt < Date.now()) await renew();
  let response = await attempt();
  if (response.status === 401 && session.tokens) {
    await renew();
    response = await attempt();
  }
  return read(response);
}

function renew() {
  renewing ??= requestTokens({ grant_type: "refresh_token", refresh_token: session.tokens.refresh })
    .then(session.keep, (error) => {
      if (error.status !== 401) throw error;
      session.forget();
      throw new ApiError({ status: 401, detail: "You have been signed out." });
    })
    .finally(() => (renewing = null));
  return renewing;
}

async function send(path, options) {
  try {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
      const reply = await exchange(path, options).catch(() => null);
      if (reply && !GATEWAY_TROUBLE.includes(reply.status)) return reply;
      setCutOff(options, true);
      await sleep(Math.min(attempt * 500, 3000));
    }
    throw new ApiError({ detail: "The server cannot be reached. Check your connection." });
  } finally {
    setCutOff(options, false);
  }
}

async function exchange(path, options) {
  const response = await fetch(`v1/${path}`, {
    ...options,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const skew = Date.parse(response.headers.get("Date")) - Date.now();
  // The header is only good to a second or two, so a small difference is noise.
  clockSkew = Math.abs(skew) > 3000 ? skew : 0;
  const text = await response.text();
  return { ok: response.ok, status: response.status, body: text ? JSON.parse(text) : null };
}

function read({ ok, body }) {
  if (ok) return body;
  throw new ApiError(body);
}
