import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { language } from "#client/ui/language.ts";
import bin from "~icons/game-icons/trash-can";
import { BossArt } from "../art/boss-art.tsx";
import { bossName, terms } from "../narration/names.ts";
import { removeRaid, type SavedRaid, useSavedRaid } from "./saved-raids.ts";
import { helperWords } from "./words/helper.ts";
import "./raid-list.css";

const words = helperWords.of("list");
const SHOWN = 3;

export function titleOf({ title, view }: SavedRaid): string {
  return title ?? bossName(view.options);
}

/** "Round 3 · 1250 / 2200 HP", or how it ended. */
export function standingOf({ view, outcome }: SavedRaid): string {
  const say = words.value;
  if (outcome) return say[outcome.reason === "boss_defeated" ? "won" : "lost"](view.round);
  if (view.round === 0) return say.picking;
  const { hp, damage } = view.boss;
  return `${terms.value.round(view.round)} · ${say.hp(hp - damage, hp)}`;
}

function dateOf({ started }: SavedRaid): string {
  const parts = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;
  return new Date(started).toLocaleString(language.value, parts);
}

function Entry({ id, onOpen }: { id: string; onOpen(id: string): void }): JSX.Element | null {
  const raid = useSavedRaid(id);
  const [asking, setAsking] = useState(false);
  if (!raid) return null;
  const say = words.value;
  const details = [dateOf(raid), terms.value.level(raid.view.level), raid.shared && say.shared];
  return (
    <li data-over={raid.outcome !== null}>
      <button type="button" class="raid-list-entry" onClick={() => onOpen(id)}>
        <span aria-hidden="true">
          <BossArt boss={raid.view.options.boss} />
        </span>
        <span>
          <b translate={false}>{titleOf(raid)}</b> <span>{standingOf(raid)}</span>{" "}
          <small translate={false}>{raid.view.options.pairNames.filter(Boolean).join(", ")}</small>{" "}
          <small>{details.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      <Button
        kind="quiet"
        icon={bin}
        label={say.remove(titleOf(raid))}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={say.sure} onClose={() => setAsking(false)}>
          <p>
            <b translate={false}>{titleOf(raid)}</b> · {standingOf(raid)}
          </p>
          <p>{raid.keep ? say.kept : say.forGood}</p>
          <div class="actions">
            <Button kind="primary" onClick={() => removeRaid(id)}>
              {say.yes}
            </Button>
            <Button onClick={() => setAsking(false)}>{say.no}</Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

interface RaidListProps {
  raids: SavedRaid[];
  onOpen(id: string): void;
}

/** The raids under way, then the last to have ended. No row moves while its raid is played elsewhere. */
export function RaidList({ raids, onOpen }: RaidListProps): JSX.Element | null {
  const [whole, setWhole] = useState(false);
  const heading = useId();
  if (raids.length === 0) return null;
  const sorted = raids.toSorted(
    (a, b) => Number(a.outcome !== null) - Number(b.outcome !== null) || b.started - a.started,
  );
  const shown = whole ? sorted : sorted.slice(0, SHOWN);
  return (
    <section class="raid-list" aria-labelledby={heading}>
      <h2 id={heading}>{words.value.title}</h2>
      <ul>
        {shown.map(({ id }) => (
          <Entry key={id} id={id} onOpen={onOpen} />
        ))}
      </ul>
      {shown.length < raids.length && (
        <Button onClick={() => setWhole(true)}>{words.value.all(raids.length)}</Button>
      )}
    </section>
  );
}
