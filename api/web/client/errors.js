// The library's one error, and which of its kinds are worth another try.

export class DicehallError extends Error {
  constructor({ detail, ...problem }) {
    super(detail);
    Object.assign(this, { name: "DicehallError", status: 0, errors: [], repeated: false }, problem);
  }
}

export function unreachable(cause, detail = "The server cannot be reached.") {
  return new DicehallError({ code: "unreachable", detail, cause });
}

export function signedOut(detail = "That login has ended.") {
  return new DicehallError({ status: 401, code: "unauthenticated", detail });
}

/** For `catch`, on what the network itself throws. */
export function throwUnreachable(cause) {
  throw unreachable(cause);
}

/** Whether a request that failed so is sent again. */
export function isRetryable({ code, status }) {
  return code === "unreachable" || status === 408 || status > 501;
}

/** Whether a stream or a feed waits for this error to pass. */
export function isOutage(error) {
  return isRetryable(error) || error.status === 429 || error.status === 500;
}

/** For `catch`: these statuses give undefined, and all else is still thrown. */
export function ignoreStatus(...statuses) {
  return (error) => (statuses.includes(error.status) ? undefined : Promise.reject(error));
}
