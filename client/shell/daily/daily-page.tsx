import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { storedChanges } from "#client/net/storage.ts";
import { Icon } from "#client/ui/icon.tsx";
import { NotFound } from "#client/ui/notices.tsx";
import { Page } from "#client/ui/page.tsx";
import onwards from "~icons/game-icons/play-button";
import { useOfferedGames } from "../offer.ts";
import { dailyWords } from "../words/daily.ts";
import { type Day, listingOn, today } from "./calendar.ts";
import { DailyTable } from "./daily-table.tsx";
import { dayInWords, thisWeek } from "./days.ts";
import { resultOn } from "./results.ts";
import { ShareResult, Stars, verdictOf } from "./share.tsx";
import { type DailyProps, WithDaily } from "./with-daily.tsx";
import "./daily.css";

function WeekDay({
  day,
  stars,
  shown,
}: {
  day: Day;
  stars: number;
  shown: boolean;
}): JSX.Element | null {
  const listing = listingOn(day, useOfferedGames());
  if (!listing) return null;
  return (
    <a href={`/daily/${day}`} aria-current={shown ? "date" : undefined}>
      <span class="cover">
        <listing.Cover />
      </span>
      {dayInWords(day, { weekday: "short" })}
      <span class="visually-hidden">{listing.title.value}</span>
      {stars > 0 && <Stars stars={stars} />}
    </a>
  );
}

function Briefing({ day, listing, daily }: DailyProps): JSX.Element {
  const text = dailyWords.value;
  const words = daily.words.value;
  // Another tab, or a linked device, may win while the page is open.
  storedChanges.value;
  const result = resultOn(day);
  const won = result.stars > 0;
  return (
    <Page title={text.title}>
      <div class="sheet daily-sheet">
        <div class="cover">
          <listing.Cover />
        </div>
        <p class="hint">
          {text.title} · {dayInWords(day, { dateStyle: "long" })} · {listing.title.value}
        </p>
        <h1>{words.name}</h1>
        <p>{words.brief}</p>
        {result.tries > 0 && (
          <p class="daily-result">
            <Stars stars={result.stars} /> {verdictOf(result)}
          </p>
        )}
        <div class="actions">
          <a class={won ? "button" : "button primary"} href={`/daily/${day}/play`}>
            <Icon shape={onwards} />
            {result.tries === 0 ? text.play : text.back}
          </a>
          {result.tries > 0 ? (
            <ShareResult day={day} words={words} primary={won} />
          ) : (
            <a class="button" href={`/learn/${listing.id}`}>
              {text.learn}
            </a>
          )}
        </div>
        <p class="hint">{text.terms}</p>
      </div>
      <nav class="sheet" aria-label={text.week}>
        <h2>{text.week}</h2>
        <div class="daily-week">
          {thisWeek().map((each) => (
            <WeekDay key={each} day={each} stars={resultOn(each).stars} shown={each === day} />
          ))}
        </div>
        <p class="hint">{text.weekText}</p>
      </nav>
    </Page>
  );
}

/** `/daily` is today's. A table's address names its day, so midnight takes no game away. */
export function DailyPage(): JSX.Element {
  const [opened] = useState(today);
  const { day = opened, part } = useRoute().params;
  if (part && part !== "play") return <NotFound />;
  const Part = part ? DailyTable : Briefing;
  return <WithDaily day={day}>{(props) => <Part {...props} />}</WithDaily>;
}
