"use client";

import { Dicehall } from "dicehall-client";
import "dicehall-client/elements";
import type { DicehallGameElement, DicehallTurnEvent } from "dicehall-client/elements";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";

const SITE = process.env.NEXT_PUBLIC_HALL_URL;
const getToken = async () => (await fetch("/dice-token", { method: "POST" })).json();
const { subscribe, getSnapshot, getServerSnapshot } = new Dicehall(SITE, { getToken }).games();

// @ts-expect-error It has no such attribute.
void (<dicehall-game game="race" />);
void (<dicehall-game hall={new Dicehall(SITE)} ondicehall-over={({ detail }) => detail.verdict} />);

export default function Page() {
  const { games } = useSyncExternalStore(subscribe, getSnapshot, getServerSnapshot);
  const table = useRef<DicehallGameElement>(null);
  const [turnIn, setTurnIn] = useState("");
  // React gives an element that the server rendered no listeners or properties.
  useEffect(() => {
    const element = table.current!;
    const onTurn = ({ detail }: DicehallTurnEvent) => setTurnIn(detail.game.kind);
    element.addEventListener("dicehall-turn", onTurn);
    return () => element.removeEventListener("dicehall-turn", onTurn);
  }, []);
  return (
    <main>
      <p id="games">{games.map(({ game }) => game.kind).join()}</p>
      <p id="turn">{turnIn}</p>
      <dicehall-game ref={table} className="table" url={SITE} token-url="/dice-token" kind="race" />
    </main>
  );
}
