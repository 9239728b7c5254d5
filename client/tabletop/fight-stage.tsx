import type { ComponentChildren, JSX } from "preact";
import { Floating } from "./figures.tsx";
import { usePace } from "./pace.ts";
import "./fight-stage.css";

export type Wing = "left" | "right";

export interface Actor {
  /** Tells it from the others on its side. */
  id: string | number;
  /** It fills a square box, and stands on that box's floor. */
  figure: ComponentChildren;
  /** The way that the drawing looks. It is turned to face the other side. */
  facing: Wing;
  /** What it does in this beat. One that `charges` strikes with its body. */
  act?: "casts" | "charges" | "reels" | "mends" | null;
  /** It falls in the beat in which this turns true, as the bolt lands. */
  fallen?: boolean;
  shielded?: boolean;
  /** It is the one to play. */
  active?: boolean;
  /** The life that it gains or loses in this beat. */
  change?: number | null;
}

export interface Bolt {
  toward: Wing;
  /** One that `hangs` stops short of its target, and stays there. */
  fate: "hits" | "parried" | "misses" | "hangs";
  /** A CSS colour. Null for a blow that is struck by hand: only its impact shows. */
  colour: string | null;
  /** What rides on it. */
  picture?: ComponentChildren;
}

export interface Camp {
  /** The first stands in front. */
  actors: Actor[];
  /** Names and life, above their heads. */
  plate: ComponentChildren;
  /** Small print, under their feet. */
  notes?: ComponentChildren;
}

interface FightStageProps {
  title: string;
  /** It covers a box of any shape, with its floor at the bottom. */
  backdrop: ComponentChildren;
  left: Camp;
  right: Camp;
  bolt?: Bolt | null;
  /** This beat's blow ends the fight. */
  decisive?: boolean;
  beat: number;
  class?: string;
  /** What lies in the tray in front of the stage: dice, a card, the odds. */
  children?: ComponentChildren;
}

const WINGS = ["left", "right"] as const;

interface PlayerProps {
  actor: Actor;
  wing: Wing;
  rank: number;
  beat: number;
}

function Player({ actor, wing, rank, beat }: PlayerProps): JSX.Element {
  const { figure, facing, act, fallen, shielded, active, change } = actor;
  return (
    <div
      class={`tt-actor ${wing} ${active ? "active" : ""} ${fallen ? "fallen" : ""}`}
      style={{ "--rank": rank }}
    >
      <div class="tt-stance">
        <div key={act ? beat : 0} class={`tt-gesture ${act ?? ""}`}>
          <div class={facing === wing ? "tt-body turned" : "tt-body"}>{figure}</div>
        </div>
      </div>
      {shielded && <span class="tt-ward" />}
      {change ? <Floating key={`change ${beat}`} amount={change} /> : null}
    </div>
  );
}

function Flight({ bolt: { toward, fate, colour, picture } }: { bolt: Bolt }): JSX.Element {
  return (
    <div class={`tt-flight ${toward} ${fate}`} style={{ "--bolt": colour ?? "#fff3b0" }}>
      {colour && <span class="tt-bolt">{picture}</span>}
      {(fate === "hits" || fate === "parried") && <span class="tt-impact" />}
    </div>
  );
}

/** Two sides face to face. It covers the nearest positioned box, and each gesture lasts one beat. */
export function FightStage(props: FightStageProps): JSX.Element {
  const { title, backdrop, bolt, decisive, beat, children } = props;
  const pace = usePace();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text, the keyboard must be able to scroll it.
    <section class={`tt-stage ${props.class ?? ""}`} aria-label={title} tabIndex={0}>
      <div class="tt-backdrop">{backdrop}</div>
      <h2>{title}</h2>
      {WINGS.map((wing) => (
        <div key={wing} class={`tt-camp ${wing}`}>
          <div class="tt-plate">{props[wing].plate}</div>
          <div class="tt-notes">{props[wing].notes}</div>
        </div>
      ))}
      <div class={decisive ? "tt-arena decisive" : "tt-arena"} style={pace} aria-hidden="true">
        {WINGS.flatMap((wing) =>
          props[wing].actors.map((actor, rank) => (
            <Player key={`${wing} ${actor.id}`} {...{ actor, wing, rank, beat }} />
          )),
        )}
        {bolt && <Flight key={bolt.fate === "hangs" ? "hanging" : beat} bolt={bolt} />}
      </div>
      <div class="tt-tray">{children}</div>
    </section>
  );
}
