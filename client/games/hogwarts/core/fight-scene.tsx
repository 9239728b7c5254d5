import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Actor, type Bolt, type Camp, FightStage } from "#client/tabletop/fight-stage.tsx";
import { Counter, HealthBar, Pips } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { at } from "#shared/engine/list.ts";
import type { MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import type { Threat } from "#shared/games/hogwarts/core/tactics.ts";
import { Artwork } from "./art.ts";
import { backdropOf } from "./backdrops.ts";
import { type Character, Figure, facingOf, Likeness } from "./figure.tsx";
import { SIGNS } from "./icons.ts";
import { NOUNS } from "./nouns.ts";
import { boardWords } from "./words/board.ts";
import "./fight-scene.css";

const words = boardWords.of("fightScene");

export interface Fighter {
  name: string;
  who: Character;
  life: number;
  /** The life that fills its bar, unless it has had more. */
  full: number;
  resistance: number | null;
  /** Attack dice, or null for a foe that strikes without rolling. */
  dice: number | null;
  shields: number;
  /** Its abilities, in words. */
  notes: string[];
  /** Whether it is the one to attack, or to answer. */
  active: boolean;
  /** The life that it gains or loses in the event being shown. */
  change: number | null;
  /** What else befalls it in that event. */
  befalls?: "parries" | "missed" | null;
  fallen: boolean;
  /** The attack that waits for its answer. */
  threat?: Threat | null;
}

function Life({ fighter: { life, full } }: { fighter: Fighter }): JSX.Element {
  const most = useRef(full);
  most.current = Math.max(most.current, life);
  const low = life <= most.current / 3;
  return (
    <HealthBar label={NOUNS.value.life} value={life} most={most.current} class={low ? "low" : ""}>
      <Icon shape={SIGNS.life} /> {life} <Pips value={life} />
    </HealthBar>
  );
}

/** The one in front is told in full, and the rest of a team by their life. */
function Plate({ fighters }: { fighters: Fighter[] }): JSX.Element {
  const lead = at(fighters, 0);
  const { name, who, resistance, dice, shields, threat } = lead;
  const nouns = NOUNS.value;
  return (
    <>
      <span class="hw-stats">
        <strong>{name}</strong>
        {resistance !== null && (
          <Counter icon={SIGNS.shield} label={nouns.resistance} value={resistance} />
        )}
        {dice !== null && <Counter icon={SIGNS.dice} label={nouns.dice} value={dice} />}
      </span>
      <Life key={who} fighter={lead} />
      <span class="hw-stats hw-mates">
        {fighters.slice(1).map((mate) => (
          <span key={mate.who}>
            <Likeness who={mate.who} />
            <span class="visually-hidden">{`${mate.name}, ${nouns.life}`}</span>
            {mate.life}
          </span>
        ))}
      </span>
      {shields > 0 && <span class="hw-shielded">{words.value.shielded}</span>}
      {threat && (
        <span class="hw-threat">
          {words.value.threat(threat)} <Pips value={threat.damage} />
        </span>
      )}
    </>
  );
}

function fateOf({ change, befalls, threat }: Fighter): Bolt["fate"] | null {
  if (befalls) return befalls === "parries" ? "parried" : "misses";
  if (change !== null && change <= 0) return "hits";
  return threat ? "hangs" : null;
}

/** Whoever the event befalls stands in front, or else the one to play. */
function inOrder(fighters: Fighter[]): Fighter[] {
  const rank = (one: Fighter): number => (fateOf(one) || one.change ? 2 : Number(one.active));
  return fighters.toSorted((one, other) => rank(other) - rank(one));
}

/** A creature strikes with its body, for as long as it stands. */
const charges = ({ who, fallen }: Fighter): boolean => facingOf(who) === "left" && !fallen;

/** `dealt` is what becomes of a blow of its own. */
function actOf(fighter: Fighter, dealt: Bolt["fate"] | null): Actor["act"] {
  if (dealt === "hits" || dealt === "parried") return charges(fighter) ? "charges" : "casts";
  if (fighter.change === null) return null;
  return fighter.change > 0 ? "mends" : "reels";
}

function campOf(fighters: Fighter[], target: Fighter): Camp {
  return {
    actors: fighters.map((fighter, rank) => ({
      id: fighter.who,
      figure: <Figure who={fighter.who} />,
      facing: facingOf(fighter.who),
      act: actOf(fighter, rank === 0 ? fateOf(target) : null),
      fallen: fighter.fallen,
      shielded: fighter.shields > 0 || fighter.befalls === "parries",
      active: fighter.active,
      change: fighter.change,
    })),
    plate: <Plate fighters={fighters} />,
    notes: at(fighters, 0).notes.join(" "),
  };
}

const BOLTS = { left: "#6dff9b", right: "#ff7a4d" };

interface FightSceneProps {
  title: string;
  square: SquareId;
  left: Fighter[];
  right: Fighter;
  /** The card that the blow is struck with. */
  card?: MagicId | null;
  beat: number;
  /** What is happening between them: dice, a card, the odds. */
  children?: ComponentChildren;
}

/** Two camps face to face. It covers the nearest positioned box, and is the same for all who watch. */
export function FightScene(props: FightSceneProps): JSX.Element {
  const { title, square, right, card, beat, children } = props;
  const team = inOrder(props.left);
  const left = at(team, 0);
  const toward = fateOf(left) ? "left" : "right";
  const [target, striker] = toward === "left" ? [left, right] : [right, left];
  const fate = fateOf(target);
  const bolt: Bolt | null = fate && {
    toward,
    fate,
    colour: charges(striker) && fate !== "hangs" ? null : BOLTS[toward],
    picture: card && <Artwork name={card} only="figure" />,
  };
  return (
    <FightStage
      class="hw-fight"
      title={title}
      backdrop={<Artwork name={backdropOf(square)} only="setting" />}
      left={campOf(team, right)}
      right={campOf([right], left)}
      bolt={bolt}
      decisive={fate === "hits" && target.fallen}
      beat={beat}
    >
      {children}
    </FightStage>
  );
}
