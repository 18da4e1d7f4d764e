// What can be read off a Game.

export function hasEnded({ status }) {
  return status === "finished" || status === "cancelled";
}

export function isSeatedOrInvited({ seats, invited }, userId) {
  return seats.some((seat) => seat.user_id === userId) || invited?.includes(userId);
}
