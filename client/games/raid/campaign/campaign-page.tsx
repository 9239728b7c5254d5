import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "#client/ui/icon.tsx";
import { Page } from "#client/ui/page.tsx";
import { toast } from "#client/ui/toast.tsx";
import { at } from "#shared/engine/list.ts";
import { rosterOf } from "#shared/games/raid/campaign/roster.ts";
import { STAGE_IDS, STAGES, STARTERS, type StageId } from "#shared/games/raid/campaign/stages.ts";
import padlock from "~icons/game-icons/padlock";
import { BossArt } from "../art/boss-art.tsx";
import { bossName } from "../narration/names.ts";
import { Briefing } from "./briefing.tsx";
import { Creature, Stars } from "./pieces.tsx";
import { furthest, isOpen, passed, starsAt } from "./progress.ts";
import { words } from "./words/campaign.ts";
import "./campaign.css";

function Gate({ id, onOpen }: { id: StageId; onOpen(): void }): JSX.Element {
  const say = words.value;
  const place = STAGE_IDS.indexOf(id);
  const open = isOpen(id);
  const refuse = (): void => toast(say.beatFirst(bossName({ boss: at(STAGE_IDS, place - 1) })));
  return (
    <button
      type="button"
      class="raid-gate"
      aria-current={place === passed() ? "step" : undefined}
      aria-disabled={!open}
      onClick={open ? onOpen : refuse}
    >
      <span class="raid-gate-number">{place + 1}</span> <BossArt boss={id} />
      <b>{bossName({ boss: id })}</b> <small>{say.difficulty[place]}</small>{" "}
      {open ? <Stars count={starsAt(id)} /> : <Icon shape={padlock} label={say.locked} />}
    </button>
  );
}

function Collection(): JSX.Element {
  const say = words.value;
  const won = rosterOf(STAGES[furthest()]).length;
  const prizes = STAGE_IDS.flatMap((boss) => STAGES[boss].prizes.map((id) => ({ id, boss })));
  return (
    <section>
      <h2>{say.creatures(won, STARTERS.length + prizes.length)}</h2>
      <ul class="raid-creatures">
        {STARTERS.map((id) => (
          <Creature key={id} id={id} />
        ))}
        {prizes.map(({ id, boss }) => (
          <Creature
            key={id}
            id={id}
            lock={STAGE_IDS.indexOf(boss) >= passed() && say.from(bossName({ boss }))}
          />
        ))}
      </ul>
    </section>
  );
}

export function CampaignPage(): JSX.Element {
  const [opened, setOpened] = useState<StageId | null>(null);
  const say = words.value;
  const isChampion = passed() === STAGE_IDS.length;
  return (
    <Page title={say.title} wide>
      <div class="raid-campaign">
        <h1>{say.title}</h1>
        <p>{isChampion ? <b>{say.champion}</b> : say.pitch}</p>
        <ol class="raid-gates">
          {STAGE_IDS.map((id) => (
            <li key={id}>
              <Gate id={id} onOpen={() => setOpened(id)} />
            </li>
          ))}
        </ol>
        <Collection />
      </div>
      {opened && <Briefing id={opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}
