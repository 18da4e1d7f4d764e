// All that this page has to do with Dicehall, apart from its colours in style.css.

import { Dicehall, type Page, type Schemas } from "dicehall-client";
import "dicehall-client/elements";

const SITE = import.meta.env.VITE_HALL_URL ?? "http://127.0.0.1:8000";

export async function listGames() {
  return (await new Dicehall(SITE).get<Page<Schemas["Ruleset"]>>("rulesets", { limit: 100 })).items;
}

export function Table({ user, kind }: { user: string; kind: string }) {
  return <dicehall-game url={SITE} token-url={`/dice-token?user=${user}`} kind={kind} />;
}
