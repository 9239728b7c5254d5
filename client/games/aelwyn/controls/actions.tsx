import type { ComponentChildren, JSX } from "preact";
import * as v from "valibot";
import { useKeptDraft } from "#client/tabletop/draft.ts";
import { Pips } from "#client/tabletop/figures.tsx";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { piece } from "#client/tabletop/motion.ts";
import { draggable } from "#client/tabletop/targets.ts";
import { Button } from "#client/ui/button.tsx";
import { damageFelt } from "#shared/games/aelwyn/attack.ts";
import { omenOf } from "#shared/games/aelwyn/chests.ts";
import { FULL_LIFE, HERO_IDS } from "#shared/games/aelwyn/content/heroes.ts";
import { score } from "#shared/games/aelwyn/dice.ts";
import { actor, heroOf } from "#shared/games/aelwyn/party.ts";
import type { Aelwyn, Shares } from "#shared/games/aelwyn/shapes.ts";
import { sensibleShares } from "#shared/games/aelwyn/shares.ts";
import { mayRest } from "#shared/games/aelwyn/tactics.ts";
import back from "~icons/game-icons/anticlockwise-rotation";
import tick from "~icons/game-icons/check-mark";
import cross from "~icons/game-icons/cross-mark";
import sleep from "~icons/game-icons/night-sleep";
import finger from "~icons/game-icons/pointing";
import dice from "~icons/game-icons/rolling-dices";
import wait from "~icons/game-icons/sands-of-time";
import scales from "~icons/game-icons/scales";
import { DISCIPLINE_ART, plaqueSign } from "../art.ts";
import { labels } from "../narration/labels.ts";
import { effectOf, names } from "../narration/names.ts";
import { refusal } from "../narration/refusals.ts";
import { dieKey, FoePortrait, HeroDie, Rocks } from "../pieces.tsx";
import { isThrowing } from "../staging.ts";
import { Confirmation } from "./confirmation.tsx";
import type { Controls } from "./controls.ts";
import { offerAt, ShareOut } from "./share-out.tsx";

type ActionsProps = BoardProps<Aelwyn> & { controls: Controls; canPoint: boolean };

/** What the hero to move holds: its die, or the rocks just drawn. */
function InHand({ view, moves, event, pending }: ActionsProps): ComponentChildren {
  const { phase } = view;
  const landing = event?.type === "rolled";
  if (isThrowing(view))
    return landing && <HeroDie hero={event.hero} face={event.face} motion="landing" />;
  if (phase.type === "place") {
    return (
      <span
        class="ael-in-hand"
        {...piece(dieKey(phase.hero), "hand")}
        {...(moves.length > 0 && draggable())}
      >
        <HeroDie hero={phase.hero} face={phase.face} motion={landing ? "landing" : null} />
        <Pips value={phase.face} />
      </span>
    );
  }
  if (phase.type === "rock") return <Rocks rocks={view.drawn} />;
  if (phase.type !== "roll") return null;
  return (
    <HeroDie hero={phase.hero} face={null} motion={pending?.type === "roll" ? "rolling" : null} />
  );
}

/** A share-out that is being adjusted, or null. */
const adjustedSchema = v.nullable(v.record(v.picklist(HERO_IDS), v.number()));

function ShareButtons({ view, moves, play, controls, decision }: ActionsProps): JSX.Element {
  const [adjusted, adjust] = useKeptDraft<Shares | null>("shares", adjustedSchema, null, decision);
  const say = labels.value;
  const type = view.phase.type === "heal" ? "heal" : "walls";
  const offer = offerAt(view);
  const hasTakers = offer.takers.length > 0;
  return (
    <>
      <Button
        kind="primary"
        icon={tick}
        onClick={() => play({ type, shares: sensibleShares(offer) })}
      >
        {hasTakers ? say.accept : say.goOn}
      </Button>
      {hasTakers && (
        <Button icon={scales} onClick={() => adjust(sensibleShares(offer))}>
          {say.adjust}
        </Button>
      )}
      {moves.some((move) => move.type === "cure") && (
        <Button class="cure" icon={plaqueSign} onClick={() => controls.begin({ type: "curing" })}>
          {say.cure}
        </Button>
      )}
      {adjusted && (
        <ShareOut
          tower={view}
          shares={adjusted}
          setShares={adjust}
          onShare={(shares) => play({ type, shares })}
          onClose={() => adjust(null)}
        />
      )}
    </>
  );
}

const SIGNS = {
  roll: dice,
  wave: dice,
  shoot: DISCIPLINE_ART.distance.icon,
  hold: wait,
  stay: DISCIPLINE_ART.distance.icon,
  pass: cross,
};

type PlainMove = keyof typeof SIGNS;

function Buttons(props: ActionsProps): ComponentChildren {
  const { view, moves, play, controls } = props;
  const { phase } = view;
  const say = labels.value;
  const button = (
    type: PlainMove,
    text: ComponentChildren,
    kind: "primary" | "plain" = "plain",
  ): JSX.Element => (
    <Button
      kind={kind}
      class={type}
      icon={type === "pass" && phase.type === "stay" ? dice : SIGNS[type]}
      onClick={() => play({ type })}
    >
      {text}
    </Button>
  );
  const counted = (text: (value: number) => string, value: number): JSX.Element => (
    <span>
      {text(value)} <Pips value={value} />
    </span>
  );
  if (controls.gesture?.type === "pointing") return <p>{say.pointHint}</p>;
  if (moves.length === 0) return null;
  if (controls.gesture?.type === "curing") {
    return (
      <>
        <p>{say.cureHint}</p>
        <Button icon={back} onClick={() => controls.begin(null)}>
          {say.cancel}
        </Button>
      </>
    );
  }
  switch (phase.type) {
    case "roll":
      return (
        <>
          {button("roll", view.spells.includes("demon") ? say.throwBlind : say.roll, "primary")}
          <Button
            class="rest"
            icon={sleep}
            whyNot={!mayRest(view) && refusal("someone_must_roll")}
            onClick={() => play({ type: "rest" })}
          >
            {heroOf(view, phase.hero).life < FULL_LIFE ? say.rest : say.restFull}
          </Button>
        </>
      );
    case "wave":
      return button("wave", say.wave, "primary");
    case "shot":
      return (
        <>
          {button("shoot", counted(say.shoot, damageFelt(view)), "primary")}
          {button("hold", counted(say.hold, damageFelt({ ...view, shot: "held" })))}
        </>
      );
    case "shield":
      return button("pass", say.noShield);
    case "heal":
    case "walls":
      return <ShareButtons {...props} />;
    case "rock": {
      if (phase.rock !== "black") return null;
      const omen = omenOf(view);
      return (
        <Button kind="primary" onClick={() => play({ type: "endure" })}>
          <FoePortrait foe={omen} />
          {say.endure(names.value.spell[omen])}
        </Button>
      );
    }
    case "carry":
      return (
        <>
          <p>{say.carryHint}</p>
          {button("pass", say.alone)}
        </>
      );
    case "stay":
      return (
        <>
          {button("stay", counted(say.stay, score(view, heroOf(view, "archer"))), "primary")}
          {button("pass", say.reroll)}
        </>
      );
    default:
      return null;
  }
}

export function Actions(props: ActionsProps): JSX.Element {
  const { view, moves, controls, canPoint, play } = props;
  const { gesture, begin } = controls;
  const { phase } = view;
  const say = labels.value;
  const pointing = gesture?.type === "pointing";
  return (
    <>
      <InHand {...props} />
      <Buttons key={phase.type} {...props} />
      {canPoint && (
        <Button
          class="point"
          kind={pointing ? "primary" : "plain"}
          icon={finger}
          label={pointing ? say.stopPointing : say.point}
          onClick={() => begin(pointing ? null : { type: "pointing" })}
        >
          {!pointing && actor(view) !== view.you && say.point}
        </Button>
      )}
      {phase.type === "rock" && phase.rock === "black" && (
        <p class="effect">
          {effectOf(omenOf(view), view)} {moves.length > 0 && say.wardOff}
        </p>
      )}
      {gesture?.type === "confirming" && (
        <Confirmation view={view} {...gesture} play={play} onBack={() => begin(null)} />
      )}
    </>
  );
}
