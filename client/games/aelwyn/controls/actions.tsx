import type { ComponentChildren, JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { damageFelt } from "#shared/games/aelwyn/attack.ts";
import { omenOf } from "#shared/games/aelwyn/chests.ts";
import { FULL_LIFE } from "#shared/games/aelwyn/content/heroes.ts";
import { score } from "#shared/games/aelwyn/dice.ts";
import type { Move } from "#shared/games/aelwyn/move.ts";
import { actor, heroOf } from "#shared/games/aelwyn/party.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { sensibleShares } from "#shared/games/aelwyn/shares.ts";
import { mayRest } from "#shared/games/aelwyn/tactics.ts";
import finger from "~icons/game-icons/pointing";
import { SPELL_ICONS } from "../art.ts";
import { labels } from "../narration/labels.ts";
import { effectOf, names } from "../narration/names.ts";
import { refusal } from "../narration/refusals.ts";
import { HeroDie, Rocks } from "../pieces.tsx";
import { isThrowing } from "../staging.ts";
import type { Controls } from "./controls.ts";
import { offerAt, ShareOut } from "./share-out.tsx";

type ActionsProps = BoardProps<Aelwyn> & { controls: Controls; canPoint: boolean };

/** What the hero to move holds: its die, or the rocks just drawn. */
function InHand({ view, event, pending }: ActionsProps): ComponentChildren {
  const { phase } = view;
  if (event?.type === "rolled")
    return <HeroDie hero={event.hero} face={event.face} motion="landing" />;
  if (isThrowing(view)) return null;
  if (phase.type === "place") return <HeroDie hero={phase.hero} face={phase.face} />;
  if (phase.type === "rock") return <Rocks rocks={view.drawn} />;
  if (phase.type !== "roll") return null;
  return (
    <HeroDie hero={phase.hero} face={null} motion={pending?.type === "roll" ? "rolling" : null} />
  );
}

function ShareButtons({ view, moves, play, controls }: ActionsProps): JSX.Element {
  const say = labels.value;
  const type = view.phase.type === "heal" ? "heal" : "walls";
  const offer = offerAt(view);
  const hasTakers = offer.takers.length > 0;
  return (
    <>
      <Button kind="primary" onClick={() => play({ type, shares: sensibleShares(offer) })}>
        {hasTakers ? say.accept : say.goOn}
      </Button>
      {hasTakers && (
        <Button onClick={() => controls.begin({ type: "adjusting" })}>{say.adjust}</Button>
      )}
      {moves.some((move) => move.type === "cure") && (
        <Button class="cure" onClick={() => controls.begin({ type: "curing" })}>
          {say.cure}
        </Button>
      )}
      {controls.gesture?.type === "adjusting" && (
        <ShareOut
          tower={view}
          onShare={(shares) => play({ type, shares })}
          onClose={() => controls.begin(null)}
        />
      )}
    </>
  );
}

function Buttons(props: ActionsProps): ComponentChildren {
  const { view, moves, play, controls } = props;
  const { phase } = view;
  const say = labels.value;
  const button = (move: Move, text: string, kind: "primary" | "plain" = "plain"): JSX.Element => (
    <Button kind={kind} class={move.type} onClick={() => play(move)}>
      {text}
    </Button>
  );
  if (controls.gesture?.type === "pointing") return <p>{say.pointHint}</p>;
  if (moves.length === 0) return null;
  if (controls.gesture?.type === "curing") {
    return (
      <>
        <p>{say.cureHint}</p>
        <Button onClick={() => controls.begin(null)}>{say.cancel}</Button>
      </>
    );
  }
  switch (phase.type) {
    case "roll":
      return (
        <>
          {button(
            { type: "roll" },
            view.spells.includes("demon") ? say.throwBlind : say.roll,
            "primary",
          )}
          <Button
            class="rest"
            whyNot={!mayRest(view) && refusal("someone_must_roll")}
            onClick={() => play({ type: "rest" })}
          >
            {heroOf(view, phase.hero).life < FULL_LIFE ? say.rest : say.restFull}
          </Button>
        </>
      );
    case "wave":
      return button({ type: "wave" }, say.wave, "primary");
    case "shot":
      return (
        <>
          {button({ type: "shoot" }, say.shoot(damageFelt(view)), "primary")}
          {button({ type: "hold" }, say.hold(damageFelt({ ...view, shot: "held" })))}
        </>
      );
    case "shield":
      return button({ type: "pass" }, say.noShield);
    case "heal":
    case "walls":
      return <ShareButtons {...props} />;
    case "rock": {
      if (phase.rock !== "black") return null;
      const omen = omenOf(view);
      return (
        <Button kind="primary" icon={SPELL_ICONS[omen]} onClick={() => play({ type: "endure" })}>
          {say.endure(names.value.spell[omen])}
        </Button>
      );
    }
    case "carry":
      return (
        <>
          <p>{say.carryHint}</p>
          {button({ type: "pass" }, say.alone)}
        </>
      );
    case "stay":
      return (
        <>
          {button({ type: "stay" }, say.stay(score(view, heroOf(view, "archer"))), "primary")}
          {button({ type: "pass" }, say.reroll)}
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
    <div class="ael-actions">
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
        <Dialog title={say.sure} onClose={() => begin(null)}>
          <p>{gesture.warning}</p>
          <div class="actions">
            <Button kind="primary" onClick={() => play(gesture.move)}>
              {say.confirm}
            </Button>
            <Button onClick={() => begin(null)}>{say.cancel}</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
