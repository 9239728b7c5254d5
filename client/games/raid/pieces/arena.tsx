import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Floating, HealthBar } from "#client/tabletop/figures.tsx";
import { source } from "#client/tabletop/motion.ts";
import { Icon } from "#client/ui/icon.tsx";
import { range } from "#shared/engine/list.ts";
import { cardLimit } from "#shared/games/raid/boss-turn.ts";
import { isStageId, type StageId } from "#shared/games/raid/campaign/stages.ts";
import { ending, KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";
import type { Event } from "#shared/games/raid/events.ts";
import { bossOf, strengthOf } from "#shared/games/raid/options.ts";
import type { View } from "#shared/games/raid/shapes.ts";
import knockedOut from "~icons/game-icons/knocked-out-stars";
import { BossArt } from "../art/boss-art.tsx";
import { bossAttackIcon, TYPE_ICONS } from "../art/icons.ts";
import { Stadium } from "../art/stadium.tsx";
import { markText, typeName } from "../narration/effects.ts";
import { bossAttackName, bossName, terms } from "../narration/names.ts";
import { ployName } from "../narration/ploys.ts";
import { actionName, tell } from "../narration/story.ts";
import { onDemand } from "../on-demand.ts";
import { boardWords } from "../words/board.ts";
import { CheerCardFace, Coins } from "./deck-cards.tsx";
import { PlayedCards } from "./played-cards.tsx";
import { PloyBar } from "./ploys.tsx";
import "./arena.css";

const words = boardWords.of("arena");

interface ArenaProps {
  view: View;
  event: Event | null;
  beat: number;
}

export function Markers({ knockOuts }: Pick<View, "knockOuts">): JSX.Element {
  return (
    <span class="raid-markers" role="img" aria-label={words.value.knockOuts(knockOuts)}>
      {range(KNOCK_OUT_LIMIT).map((marker) => (
        <span key={marker} data-used={marker < knockOuts}>
          {marker < knockOuts ? <Icon shape={knockedOut} /> : terms.value.knockOut}
        </span>
      ))}
    </span>
  );
}

function BossBar({ view }: { view: View }): JSX.Element {
  const { options, level, boss, knockOuts } = view;
  const { type } = bossOf(options);
  const left = boss.hp - boss.damage;
  return (
    <div class="raid-boss-bar">
      <h2>
        <Icon shape={TYPE_ICONS[type]} label={typeName(type)} />
        <span translate={false}>{bossName(options)}</span>
        <small>{terms.value.level(level)}</small>
      </h2>
      <Markers knockOuts={knockOuts} />
      <HealthBar class="raid-health" label={words.value.health} value={left} most={boss.hp}>
        {left} / {boss.hp} {terms.value.hp}
      </HealthBar>
    </div>
  );
}

const campaign = onDemand(() => import("../campaign/pieces.tsx"));

/** Everyone at a campaign's table reads the trick while the teams are picked. */
function Lesson({ id }: { id: StageId }): JSX.Element | null {
  const loaded = campaign();
  return typeof loaded === "string" ? null : <loaded.Trick id={id} />;
}

function BossFacts({ view }: { view: View }): JSX.Element {
  const { options, level, round, boss } = view;
  return (
    <ul class="raid-boss-facts">
      {strengthOf(options, level).damage.map((damage, attack) => (
        <li key={attack}>
          <Icon shape={bossAttackIcon(attack)} />
          <span>{bossAttackName(options, attack)}</span> <b>{damage}</b>
        </li>
      ))}
      {cardLimit(view) > 0 && <li>{words.value.limit(cardLimit(view))}</li>}
      {round > 0 && <li>{terms.value.round(round)}</li>}
      {boss.marks.map((mark) => (
        <li key={mark}>
          <b>{markText(mark)}</b>
        </li>
      ))}
    </ul>
  );
}

/** What is shown over the Boss for the length of one event. */
function spotlight(view: View, event: Event): ComponentChildren {
  switch (event.type) {
    case "bossDamaged":
      return <Floating amount={-event.amount} />;
    case "flipped":
      return <Coins sides={event.sides} />;
    case "cheered":
      return <CheerCardFace cheer={event.cheer} />;
    case "round":
      return <b class="raid-banner">{terms.value.round(event.round)}</b>;
    case "attacked":
    case "usedAbility":
      return <b class="raid-banner">{actionName(view, event) ?? tell(event, { view })}</b>;
    case "unleashed":
      return <b class="raid-banner">{ployName(event.ploy)}</b>;
    case "staggered":
    case "bossTurn":
    case "failed":
    case "passed":
    case "replaced":
    case "reshuffled":
    case "withstood":
    case "doubled":
      return <b class="raid-banner">{tell(event, { view })}</b>;
    default:
      return null;
  }
}

export function Arena({ view, event, beat }: ArenaProps): JSX.Element {
  const { options, phase } = view;
  // The drawings are most of the board's elements, and no move changes them.
  const stadium = useMemo(() => <Stadium />, []);
  const drawing = useMemo(() => <BossArt boss={options.boss} />, [options.boss]);
  const beaten = ending(view) === "boss_defeated";
  return (
    <div class="raid-arena" data-turn={phase.name === "boss" ? "boss" : "players"}>
      {stadium}
      <div class="raid-arena-head">
        <BossBar view={view} />
        {view.intent && !ending(view) && <PloyBar view={view} intent={view.intent} />}
        {view.round === 0 && isStageId(options.boss) && <Lesson id={options.boss} />}
      </div>
      <div class="raid-stage">
        <div class="raid-boss" data-event={event?.type} data-beaten={beaten}>
          {drawing}
        </div>
        <span class="raid-boss-deck" {...source("boss")} />
        <BossFacts view={view} />
        <PlayedCards view={view} />
        <div key={beat} class="raid-spotlight" aria-hidden="true">
          {event && spotlight(view, event)}
        </div>
      </div>
    </div>
  );
}
