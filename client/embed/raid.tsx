import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { RaidHelper } from "#client/games/raid/helper/helper.tsx";
import { LONGEST_TITLE, type SavedRaid, savedRaid } from "#client/games/raid/helper/raid-notes.ts";
import { adoptReleasedSaves } from "#client/games/raid/helper/released-saves.ts";
import { tidyName } from "#shared/text/names.ts";
import { applyAccent } from "./accent.ts";
import { reportHeight, tellHost } from "./messages.ts";
import { OutsideLinks } from "./outside-links.tsx";
import { framePosition, placeOf, raidAt, rememberShown } from "./place.ts";
import { progressOf, resultOf } from "./reports.ts";
import "./raid.css";

const query = new URLSearchParams(location.search);
const place = placeOf(query, framePosition());
const title = tidyName([...(query.get("name") ?? "")].slice(0, LONGEST_TITLE).join(""));
const accent = query.get("accent");
if (accent) applyAccent(accent);

/** Tells of each change to the figures, and of each end as it happens: not of one from before a reload. */
function useReports(raid: SavedRaid | null): void {
  const progress = raid && progressOf(raid);
  const running = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (progress) tellHost({ tablee: "progress", detail: progress });
  }, [JSON.stringify(progress)]);
  useLayoutEffect(() => {
    if (raid?.outcome && running.current === raid.id) {
      tellHost({ tablee: "finished", detail: resultOf(raid, raid.outcome) });
    }
    running.current = raid && !raid.outcome ? raid.id : null;
  });
}

export function EmbeddedRaid(): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const [open, setOpen] = useState<string | null>();
  const show = (id: string | null): void => {
    rememberShown(place, id);
    setOpen(id);
  };
  useEffect(() => {
    if (element.current) reportHeight(element.current);
    tellHost({ tablee: "ready" });
    adoptReleasedSaves().then(() => show(raidAt(place)));
  }, []);
  useReports(open ? savedRaid(open) : null);
  return (
    <main ref={element} class="embedded" aria-label="Tablée" aria-busy={open === undefined}>
      {open !== undefined && (
        <RaidHelper
          boss={query.get("boss")}
          level={query.get("level")}
          mode={query.get("mode")}
          title={title}
          place={place.name}
          open={open}
          onOpen={show}
        />
      )}
      <OutsideLinks />
    </main>
  );
}
