import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DailyWords } from "#client/tabletop/daily.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { ShareLink } from "#client/ui/share.tsx";
import arrow from "~icons/game-icons/share";
import { dailyWords } from "../words/daily.ts";
import type { Day } from "./calendar.ts";
import { dayInWords } from "./days.ts";
import { MOST_STARS, type Result, resultOn } from "./results.ts";

const starsOf = (stars: number): string => "★".repeat(stars).padEnd(MOST_STARS, "☆");

export function Stars({ stars }: { stars: number }): JSX.Element {
  return (
    <span class="daily-stars" role="img" aria-label={dailyWords.value.stars(stars, MOST_STARS)}>
      {starsOf(stars)}
    </span>
  );
}

export function verdictOf({ tries, stars }: Result): string {
  const text = dailyWords.value;
  if (stars === 0) return text.notYet(tries);
  // A linked device may have made more tries than the one that won at its first.
  return stars === MOST_STARS ? text.firstTry : text.won(tries);
}

/** It is made of the day, the kind of challenge and the result alone, so it can give nothing away. */
export function lineToShare(day: Day, name: string, result: Result): string {
  const date = dayInWords(day, { dateStyle: "medium" });
  return `Tablée · ${date} · ${name} · ${starsOf(result.stars)} ${verdictOf(result)}`;
}

interface ShareProps {
  day: Day;
  words: DailyWords;
  primary?: boolean;
}

export function ShareResult({ day, words, primary }: ShareProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const text = dailyWords.value;
  const line = lineToShare(day, words.name, resultOn(day));
  return (
    <>
      <Button kind={primary ? "primary" : "plain"} icon={arrow} onClick={() => setOpen(true)}>
        {text.share}
      </Button>
      {open && (
        <Dialog title={text.share} class="daily-share" onClose={() => setOpen(false)}>
          <p class="daily-line">{line}</p>
          <ShareLink label={text.line} text={line} url={`${location.origin}/daily/${day}`} />
          <p class="hint">{text.noSpoiler}</p>
        </Dialog>
      )}
    </>
  );
}
