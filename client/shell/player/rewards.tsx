import type { JSX } from "preact";
import type { Badge } from "#client/tabletop/badge.ts";
import { badgesWords } from "../words/badges.ts";
import { BadgeList } from "./badge-list.tsx";
import { award, badgesFor } from "./badges.ts";
import { LinkOffer } from "./link-offer.tsx";
import { results } from "./results.ts";

function Rewards({ fresh }: { fresh: Badge[] }): JSX.Element {
  const text = badgesWords.value;
  return (
    <div class="rewards">
      {fresh.length > 0 && (
        <>
          <h3>{text.earned(fresh.length)}</h3>
          <BadgeList badges={fresh} />
          <a class="button" href="/me">
            {text.seeAll}
          </a>
        </>
      )}
      <LinkOffer />
    </div>
  );
}

/** Awards the badges that a game has just earned, and shows them. */
export async function rewardsNow(): Promise<JSX.Element> {
  return <Rewards fresh={award(await badgesFor(results()))} />;
}
