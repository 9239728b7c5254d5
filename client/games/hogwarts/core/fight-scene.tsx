import type { ComponentChildren, JSX } from "preact";
import { Counter, Floating } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { range } from "#shared/engine/list.ts";
import type { SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import type { Threat } from "#shared/games/hogwarts/core/tactics.ts";
import { SIGNS } from "./icons.ts";
import { NOUNS } from "./nouns.ts";
import { Bust, type BustProps, Portrait } from "./portrait.tsx";
import { boardWords } from "./words/board.ts";
import "./fight-scene.css";

const words = boardWords.of("fightScene");

/** More hearts than this are told by the figure alone. */
const MOST_HEARTS = 10;

export interface Fighter {
  name: string;
  /** A sheet's face, that of a wizard who has no sheet, or a creature's icon. */
  art: { sheet: SheetId } | BustProps | { shape: string };
  life: number;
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
  /** The attack that waits for its answer. */
  threat?: Threat | null;
}

export function Likeness({ art }: Pick<Fighter, "art">): JSX.Element {
  if ("sheet" in art) return <Portrait sheet={art.sheet} />;
  if ("features" in art) return <Bust {...art} />;
  return (
    <span class="hw-portrait hw-beast">
      <Icon shape={art.shape} />
    </span>
  );
}

function Corner({ fighter, beat }: { fighter: Fighter; beat: number }): JSX.Element {
  const { name, art, life, resistance, dice, shields, notes, active, change, threat } = fighter;
  const nouns = NOUNS.value;
  return (
    <div class={`hw-fighter ${active ? "active" : ""} ${life <= 0 ? "fallen" : ""}`}>
      <div key={change ? beat : 0} class={`hw-likeness ${change && change < 0 ? "struck" : ""}`}>
        <Likeness art={art} />
        {change ? <Floating amount={change} /> : null}
      </div>
      <strong>{name}</strong>
      <span class="hw-hearts" aria-hidden="true">
        {range(life > MOST_HEARTS ? 0 : Math.max(0, life)).map((heart) => (
          <Icon key={heart} shape={SIGNS.life} />
        ))}
      </span>
      <span class="hw-stats">
        <Counter icon={SIGNS.life} label={nouns.life} value={life} />
        {resistance !== null && (
          <Counter icon={SIGNS.shield} label={nouns.resistance} value={resistance} />
        )}
        {dice !== null && <Counter icon={SIGNS.dice} label={nouns.dice} value={dice} />}
      </span>
      {shields > 0 && <span class="hw-shielded">{words.value.shielded}</span>}
      {threat && <span class="hw-threat">{words.value.threat(threat)}</span>}
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
    </div>
  );
}

interface FightSceneProps {
  title: string;
  left: Fighter[];
  right: Fighter[];
  beat: number;
  /** What is happening between them: dice, a card, the odds. */
  children?: ComponentChildren;
}

/** Two camps face to face. It covers the nearest positioned box, and is the same for all who watch. */
export function FightScene({ title, left, right, beat, children }: FightSceneProps): JSX.Element {
  const camp = (fighters: Fighter[]): JSX.Element => (
    <div class={`hw-camp ${fighters.length > 1 ? "crowd" : ""}`}>
      {fighters.map((fighter, index) => (
        <Corner key={index} fighter={fighter} beat={beat} />
      ))}
    </div>
  );
  const isHit = (fighters: Fighter[]): boolean => fighters.some(({ change }) => (change ?? 0) < 0);
  const bolt = isHit(right) ? "rightward" : isHit(left) && "leftward";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text, the keyboard must be able to scroll it.
    <section class="hw-fight" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {camp(left)}
      <div class="hw-versus">
        <Icon shape={SIGNS.duel} />
        {bolt && <span key={beat} class={`hw-bolt ${bolt}`} />}
      </div>
      {camp(right)}
      <div class="hw-exchange">{children}</div>
    </section>
  );
}
