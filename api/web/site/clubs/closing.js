import { doneIf } from "../../shared/problems.js";
import { count, listed } from "../../shared/words.js";
import { hall } from "../api.js";
import { confirmed } from "../viewer.js";

const EFFECT = "Its boards, lobbies, tournaments and keys go for good. Games in play go on.";

/** Asks, and asks again if accounts would go with the club. Resolves to whether it is closed. */
export async function closeClub({ id, name }) {
  const close = (query) =>
    hall.request("DELETE", `clubs/${id}`, { query }).catch(doneIf("not_found"));
  if (!(await confirmed(`Close ${listed([name])}?`, EFFECT, "Close it"))) return false;
  try {
    await close();
  } catch (error) {
    if (error.code !== "would_delete_accounts") throw error;
    const accounts = count(error.accounts, "account");
    const effect = `The club’s keys made ${accounts}. Closing it deletes them, with their results and chat, for good.`;
    if (!(await confirmed(`Delete ${accounts} too?`, effect, "Delete and close"))) return false;
    await close({ delete_accounts: true });
  }
  return true;
}
