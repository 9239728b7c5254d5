import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Page } from "#client/ui/page.tsx";
import { isOver, type Night } from "#shared/games/raid/league/night.ts";
import { bossOfThisPage, LinkProblem } from "../helper/linked-boss.tsx";
import { SavedFight } from "../helper/saved-fight.tsx";
import { Certificates } from "./certificates.tsx";
import { Following } from "./following.tsx";
import { Overview } from "./overview.tsx";
import { NEXT_NIGHT, nightPath } from "./paths.ts";
import { Preparation } from "./preparation.tsx";
import { RoomRaid } from "./room-raid.tsx";
import { isAllSaved, nightCalled, nights, plan } from "./store.ts";
import { leagueWords } from "./words/league.ts";
import "./league.css";

const words = leagueWords.of("page");

/** After this long, a night that was left unfinished no longer opens by itself. */
const EVENING_MS = 6 * 3600_000;

function nightUnderWay(): Night | undefined {
  return nights()
    .slice(0, 1)
    .find((night) => !isOver(night) && Date.now() - night.at < EVENING_MS);
}

function NightScreen({ night, query }: { night: Night; query: URLSearchParams }): JSX.Element {
  const { route } = useLocation();
  const number = Number(query.get("raid"));
  const raid = night.raids[number - 1];
  const leaving = { leaveLabel: words.value.allRaids, onLeave: () => route(nightPath(night)) };
  if (query.has("certificates")) return <Certificates night={night} />;
  if (!raid) return <Overview night={night} />;
  if (!night.room) return <SavedFight key={raid.id} id={raid.id} {...leaving} />;
  return <RoomRaid key={raid.id} room={night.room} table={raid.id} number={number} {...leaving} />;
}

/** A link's Boss is the next night's, even if one is under way. Gives what is wrong with the link. */
function useLinkedBoss(isGiven: boolean): string | null {
  const [{ boss, problem }] = useState(bossOfThisPage);
  useLayoutEffect(() => {
    if (isGiven) plan.change((before) => ({ ...before, boss }));
  }, []);
  return problem;
}

export function LeaguePage(): JSX.Element {
  const { url, route } = useLocation();
  const query = new URL(url, location.href).searchParams;
  const id = query.get("night");
  const problem = useLinkedBoss(Boolean(query.get("boss")));
  const underWay = useMemo(() => (id || query.has("next") ? undefined : nightUnderWay()), [url]);
  const night = id ? nightCalled(id) : underWay;
  useLayoutEffect(() => underWay && route(nightPath(underWay), true), [underWay]);
  useEffect(() => scrollTo(0, 0), [url]);
  // Raids go on while this page is shut, so the last night's record may be behind.
  const followed =
    night ??
    nights()
      .slice(0, 1)
      .find((last) => !isOver(last));
  const say = words.value;
  return (
    <Page title={say.title} wide>
      <div class="league">
        {!isAllSaved() && (
          <p class="banner" role="alert">
            {say.unsaved}
          </p>
        )}
        {!night && <LinkProblem problem={problem} />}
        {followed && <Following key={followed.id} night={followed} />}
        {night && <NightScreen night={night} query={query} />}
        {!night && !id && <Preparation />}
        {!night && id && (
          <div class="sheet">
            <h1>{say.missing}</h1>
            <p>{say.missingText}</p>
            <a class="button primary" href={NEXT_NIGHT}>
              {say.title}
            </a>
          </div>
        )}
      </div>
    </Page>
  );
}
