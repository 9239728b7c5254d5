import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { parse } from "valibot";
import { myRooms } from "#client/net/my-rooms.ts";
import { type Proposal, proposal } from "#client/tabletop/series.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Named } from "#client/ui/name.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { STAGE_IDS, STAGES, type StageId } from "#shared/games/raid/campaign/stages.ts";
import { options, strengthOf } from "#shared/games/raid/options.ts";
import swords from "~icons/game-icons/crossed-swords";
import sofa from "~icons/game-icons/sofa";
import { BossArt } from "../art/boss-art.tsx";
import { PLOY_ICONS } from "../art/icons.ts";
import { Stadium } from "../art/stadium.tsx";
import { bossName, terms } from "../narration/names.ts";
import { ployName } from "../narration/ploys.ts";
import { Prizes, Stars, Trick } from "./pieces.tsx";
import { passed, starsAt } from "./progress.ts";
import { words } from "./words/campaign.ts";

function proposalOf(boss: StageId, where: Proposal["where"]): Proposal {
  const title = {
    get value(): string {
      return words.value.fight(STAGE_IDS.indexOf(boss) + 1, bossName({ boss }));
    },
  };
  return { game: "raid", options: parse(options, { boss }), title, where };
}

/** A Boss, its trick and its prizes, and the two ways to fight it. */
export function Briefing({ id, onClose }: { id: StageId; onClose(): void }): JSX.Element {
  const { route } = useLocation();
  const [choosing, setChoosing] = useState(false);
  const { level, temper, prizes } = STAGES[id];
  const place = STAGE_IDS.indexOf(id);
  const rooms = myRooms();
  const go = (where: Proposal["where"], path: string): void => {
    proposal.value = proposalOf(id, where);
    route(path);
  };
  const say = words.value;
  if (choosing) {
    return (
      <Dialog key="rooms" title={say.whichRoom} onClose={() => setChoosing(false)}>
        <div class="raid-rooms">
          {rooms.map(({ id: room, names }) => (
            <Button key={room} icon={sofa} onClick={() => go("room", `/r/${room}`)}>
              <Named text={listOf(names)} names={names} />
            </Button>
          ))}
          <Button onClick={() => go("room", "/room")}>{say.newRoom}</Button>
        </div>
      </Dialog>
    );
  }
  const foot = (
    <>
      <Button kind="primary" icon={swords} onClick={() => go("alone", "/play/raid")}>
        {say.alone}
      </Button>
      <Button
        icon={sofa}
        onClick={() => (rooms.length > 0 ? setChoosing(true) : go("room", "/room"))}
      >
        {say.inRoom}
      </Button>
    </>
  );
  return (
    <Dialog title={bossName({ boss: id })} class="raid-briefing" foot={foot} onClose={onClose}>
      <div class="raid-poster">
        <Stadium />
        <BossArt boss={id} />
        <p>
          <b>
            {at(say.difficulty, place)} · {strengthOf({ boss: id }, level).hp}&nbsp;{terms.value.hp}
          </b>
          <Stars count={starsAt(id)} />
        </p>
      </div>
      <Trick id={id} />
      <h3>{say.order}</h3>
      <ol class="raid-ploy-order">
        {temper.ploys.map((kind, round) => (
          <li key={round} data-ploy={kind}>
            <Icon shape={PLOY_ICONS[kind]} /> {ployName(kind)}
          </li>
        ))}
      </ol>
      <h3>{prizes.length > 0 && place < passed() ? say.won : say.prizes}</h3>
      {prizes.length > 0 ? <Prizes id={id} /> : <p>{say.lastPrize}</p>}
      <p class="hint">{say.starsHint}</p>
    </Dialog>
  );
}
