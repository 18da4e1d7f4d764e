// What this site offers, and to whom. main.js loads it before any screen.

import { get } from "./api.js";
import { session } from "./session.js";

export const site = { rulesets: [], signUps: null, me: null };

export function rulesetOf(kind) {
  return site.rulesets.find((ruleset) => ruleset.kind === kind);
}

export async function loadRulesets() {
  const [rulesets, { sign_ups }] = await Promise.all([
    get("rulesets", { limit: 100 }),
    get("site"),
  ]);
  Object.assign(site, { rulesets: rulesets.items, signUps: sign_ups });
}

export async function loadSite() {
  if (site.me?.id !== session.userId) site.me = null;
  await Promise.all([site.signUps ?? loadRulesets(), session.userId && (site.me ?? loadMe())]);
}

export async function loadMe() {
  return (site.me = await get("me"));
}
