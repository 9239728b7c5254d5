import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { myRoom } from "#client/net/my-rooms.ts";
import { usePagesInTurn } from "#client/tabletop/pages-in-turn.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { range } from "#shared/engine/list.ts";
import { PAIRS } from "#shared/games/raid/content/decks.ts";
import {
  hasSpare,
  isOver,
  type Night,
  type NightRaid,
  verdictOf,
} from "#shared/games/raid/league/night.ts";
import tv from "~icons/game-icons/tv";
import { usePresenter } from "../helper/presenter.ts";
import { removeRaid, savedRaid } from "../helper/saved-raids.ts";
import { Scoreboard } from "../pieces/scoreboard.tsx";
import { Latecomer } from "./latecomer.tsx";
import { certificatesPath, NEXT_NIGHT, raidPath } from "./paths.ts";
import { Results } from "./results.tsx";
import { dateOf } from "./results-file.ts";
import { RoomSheet } from "./room-sheet.tsx";
import { forgetNight } from "./store.ts";
import { leagueWords } from "./words/league.ts";

import "./overview.css";

const words = leagueWords.of("overview");

interface ColumnProps {
  night: Night;
  raid: NightRaid;
  number: number;
  hidden: boolean;
  presenting: boolean;
}

function Column({ night, raid, number, hidden, presenting }: ColumnProps): JSX.Element {
  const { deal, results, overview: say } = leagueWords.value;
  const { standing, players } = raid;
  const verdict = verdictOf(raid);
  const saved = night.room ? null : savedRaid(raid.id);
  const canOpen = night.room ? myRoom(night.room) !== null : saved !== null;
  const names = range(PAIRS).map((pair) => players[pair]?.name ?? deal.spare);
  return (
    <section
      class="league-raid"
      aria-label={deal.raid(number)}
      data-verdict={verdict}
      hidden={hidden}
    >
      <h2>
        {deal.raid(number)}{" "}
        <span>
          {verdict === "unfinished" ? saved?.shared && say.onPhones : results.verdicts[verdict]}
        </span>
      </h2>
      {standing ? (
        <Scoreboard boss={night.boss} standing={standing} names={names} />
      ) : (
        <p>{names.join(", ")}</p>
      )}
      {hasSpare(raid) && !presenting && <Latecomer night={night} raid={raid} />}
      {canOpen && (
        <a
          class={verdict === "unfinished" ? "button primary" : "button"}
          href={raidPath(night, number)}
        >
          {verdict === "unfinished" ? say.play(number) : say.see(number)}
        </a>
      )}
    </section>
  );
}

function Forget({ night }: { night: Night }): JSX.Element {
  const { route } = useLocation();
  const [asking, setAsking] = useState(false);
  const say = words.value;
  const forget = async (): Promise<void> => {
    await Promise.all(night.raids.map(({ id }) => removeRaid(id)));
    route(NEXT_NIGHT, true);
    forgetNight(night);
  };
  return (
    <>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {say.forget}
      </Button>
      {asking && (
        <Dialog title={say.forget} onClose={() => setAsking(false)}>
          <p>{night.room ? say.forgetInRoom : say.forgetText}</p>
          <Button kind="primary" onClick={forget}>
            {say.forget}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** All of a night's raids at once, and then its results. */
export function Overview({ night }: { night: Night }): JSX.Element {
  const [presenting, present] = usePresenter();
  const isShown = usePagesInTurn(presenting ? night.raids.length : 1);
  const { page, results, overview: say } = leagueWords.value;
  const room = night.room && !isOver(night) ? myRoom(night.room) : null;
  return (
    <div class="league-overview">
      <div class="league-wall" data-presenting={presenting}>
        <header>
          <h1>
            {night.title || page.title} <small>{dateOf(night)}</small>
          </h1>
          <div class="actions">
            {isOver(night) && !presenting && (
              <a class="button primary" href={certificatesPath(night)}>
                {results.certificates}
              </a>
            )}
            {!presenting && (
              <a class="button" href={NEXT_NIGHT}>
                {say.next}
              </a>
            )}
            <Button
              icon={tv}
              label={presenting ? say.leave : say.present}
              onClick={() => present(!presenting)}
            />
          </div>
        </header>
        {room && !presenting && <RoomSheet room={room} />}
        <div class="league-raids">
          {night.raids.map((raid, index) => (
            <Column
              key={raid.id}
              night={night}
              raid={raid}
              number={index + 1}
              presenting={presenting}
              hidden={presenting && !isShown(index)}
            />
          ))}
        </div>
      </div>
      {!presenting && (
        <>
          <Results night={night} />
          <Forget night={night} />
        </>
      )}
    </div>
  );
}
