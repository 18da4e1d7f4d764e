// What can be read off a Game.

export function hasEnded({ status }) {
  return status === "finished" || status === "cancelled";
}

export function isSeatedOrInvited({ seats, invited }, userId) {
  return seats.some((seat) => seat.user_id === userId) || invited?.includes(userId);
}

/** Whether a turn's clock runs, or may start at any moment. The server then pings more often. */
export function isTimed({ deadline, status, turn_seconds }) {
  return Boolean(deadline || (status === "waiting" && turn_seconds));
}
