import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { canSave } from "#client/net/saves.ts";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import { raid } from "#shared/games/raid/index.ts";
import { BOSS_LEVELS, type Options } from "#shared/games/raid/options.ts";
import { tidyName } from "#shared/text/names.ts";
import { LinkProblem, linkedBoss } from "./linked-boss.tsx";
import { RaidList } from "./raid-list.tsx";
import { adoptReleasedSaves } from "./released-saves.ts";
import { SavedFight } from "./saved-fight.tsx";
import { savedRaids, startRaid } from "./saved-raids.ts";
import { Start } from "./start.tsx";
import { words } from "./words.ts";
import "./helper.css";

/** The first three preset the start screen, and may come unchecked from a URL or an attribute. */
export interface RaidHelperProps {
  /** A Boss's id, or a code from the editor. */
  boss?: string | null;
  /** 1, 2 or 3. */
  level?: number | string | null;
  /** `light`, the default, or `full`. */
  mode?: string | null;
  /** The title of the raids that start here. */
  title?: string | null;
  /** The embed that this is. An embed lists only the raids of embeds. */
  place?: string | null;
  /** The raid to show, or null for the start screen. */
  open: string | null;
  onOpen(id: string | null): void;
}

/** The whole helper. It needs no router and no storage; its document needs one `Toasts`. */
export function RaidHelper(props: RaidHelperProps): JSX.Element {
  const { boss, level, mode, title = null, place = null, open, onOpen } = props;
  const linked = useMemo(() => linkedBoss(boss), [boss]);
  const [options, setOptions] = useState<Options>(() => ({
    ...v.parse(raid.options, { hosted: true }),
    boss: linked.boss,
    level: BOSS_LEVELS.find((each) => each === Number(level)) ?? "auto",
    mode: mode === "full" ? "full" : "light",
  }));
  const [blocked, setBlocked] = useState(false);
  const starting = useRef(false);
  useEffect(() => {
    canSave().then((can) => setBlocked(!can));
    adoptReleasedSaves();
  }, []);

  if (open !== null) return <SavedFight id={open} onLeave={() => onOpen(null)} />;

  const start = async (): Promise<void> => {
    if (starting.current) return;
    starting.current = true;
    const pairNames = options.pairNames.map((typed) => tidyName(typed) ?? "");
    const started = await startRaid({ options: { ...options, pairNames }, title, place });
    starting.current = false;
    if ("error" in started) toast(explain(started.error));
    else onOpen(started.id);
  };
  const raids = savedRaids().filter((each) => place === null || each.place !== null);
  const last = raids.find((each) => each.place === place && !each.outcome);
  return (
    <div class="raid-helper" data-screen="start">
      {blocked && (
        <p class="raid-notice" role="alert">
          {words.value.unsaved}
        </p>
      )}
      <Start
        options={options}
        onChange={setOptions}
        title={title}
        linked={linked.boss}
        embedded={place !== null}
        onStart={start}
        onCarryOn={last ? () => onOpen(last.id) : null}
        raids={<RaidList raids={raids} onOpen={onOpen} />}
      >
        <LinkProblem problem={linked.problem} />
      </Start>
    </div>
  );
}
