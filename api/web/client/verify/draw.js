// The check of a tournament's draw against the seed that the server committed to.

import { canVerify, commitmentOf, orderFrom } from "./dice.js";

export async function verifyDraw(tournament, noted = tournament.commitment) {
  const unchecked = (why) => ({ verdict: "unchecked", problems: [why] });
  if (!canVerify) return unchecked("Browsers can check the draw only over HTTPS.");
  if (!tournament.rounds.length) return unchecked("The draw has not been made.");
  const fault = await faultOf(tournament, noted).catch(() => "The seed is damaged.");
  return fault ? { verdict: "failed", problems: [fault] } : { verdict: "verified", problems: [] };
}

async function faultOf({ id, server_seed, commitment, entrants, rounds }, noted) {
  const hash = await commitmentOf({ server_seed });
  if (hash !== commitment || hash !== noted) {
    return "The seed is not the one that the server committed to.";
  }
  const order = await orderFrom({ server_seed, game_id: id }, entrants.length);
  const drawn = order.map((number) => entrants[number - 1].user_id);
  // The first in the draw get the byes.
  const byes = 2 * rounds[0].length - drawn.length;
  const places = drawn.flatMap((user_id, index) => (index < byes ? [user_id, null] : user_id));
  if (`${places}` !== `${rounds[0].map(({ user_ids }) => user_ids)}`) {
    return "The first round does not follow from the seed.";
  }
}
