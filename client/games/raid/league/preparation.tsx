import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Button } from "#client/ui/button.tsx";
import { explain } from "#client/ui/errors.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { sum } from "#shared/engine/list.ts";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import { BossArt } from "../art/boss-art.tsx";
import { Stadium } from "../art/stadium.tsx";
import { DealSheet, useDeal } from "./deal-sheet.tsx";
import { PastNights } from "./past-nights.tsx";
import { nightPath } from "./paths.ts";
import { PlanSheet } from "./plan-sheet.tsx";
import { RosterSheet } from "./roster-sheet.tsx";
import { startNight } from "./starting.ts";
import { plan, roster } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("page");

/** The organiser is a member too. */
const MOST_IN_A_ROOM = ROOM_LIMITS.members - 1;

/** All that comes before a night, with the last one's children and choices already in place. */
export function Preparation(): JSX.Element {
  const { route } = useLocation();
  const dealt = useDeal();
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const starting = useRef(false);
  const { raids } = dealt;
  const { boss, title, where } = plan.value;
  const children = sum(raids.map(({ entrants }) => entrants.length));
  const weak = raids.flatMap((raid) => raid.weak?.name ?? []);
  const isNew = roster.value.length === 0;
  const say = words.value;
  const start = async (): Promise<void> => {
    if (starting.current) return;
    starting.current = true;
    setBusy(true);
    const night = await startNight(raids, plan.value);
    if (!("error" in night)) return route(nightPath(night), true);
    setProblem(explain(night.error));
    starting.current = false;
    setBusy(false);
  };
  const whyNot =
    (busy && say.starting) ||
    (children === 0 && say.nobody) ||
    (where === "room" && children > MOST_IN_A_ROOM && say.tooMany(MOST_IN_A_ROOM));
  return (
    <div class="league-preparation" data-new={isNew}>
      <div class="league-stage">
        <Stadium />
        <BossArt boss={boss} />
        <div>
          <h1>{title.trim() || say.title}</h1>
          <p>{isNew ? say.lead : say.tonight(children, say[where])}</p>
          {!isNew && (
            <Button kind="primary" whyNot={whyNot} onClick={start}>
              {say.start(raids.length)}
            </Button>
          )}
          {weak.length > 0 && <p>{say.weak(listOf(weak))}</p>}
          <p role="alert">{problem}</p>
        </div>
      </div>
      <RosterSheet />
      <div>
        {!isNew && <DealSheet {...dealt} />}
        {!isNew && <PlanSheet />}
        <PastNights />
      </div>
    </div>
  );
}
