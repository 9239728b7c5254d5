import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Ending, GameClient, Scene } from "#client/tabletop/game-client.ts";
import type { Review } from "#client/tabletop/review.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import { language } from "#client/ui/language.ts";
import { Named } from "#client/ui/name.tsx";
import { playSound, vibrate } from "#client/ui/sound.ts";
import { useSpoken } from "#client/ui/speech.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { frameWords } from "../words/frame.ts";
import { Podium } from "./podium.tsx";
import "./ending.css";

const words = frameWords.of("ending");

export function headlineOf(client: GameClient, scene: Scene, outcome: Outcome): string {
  const { you, names } = scene;
  const { winners } = outcome;
  const text = words.value;
  const victor = client.victor?.(scene, outcome);
  if (victor) return text.winners([victor]);
  if (winners.length === 0) return text.nobody;
  if (winners.length === names.length) return text.all;
  if (you !== null && winners.includes(you)) return text.won;
  return text.winners(winners.map((seat) => at(names, seat)));
}

/** Undefined while it loads. Null if there is none, or it cannot be fetched: the ending does without. */
function useReview({ client }: TableModel): Review | null | undefined {
  const [review, setReview] = useState<Review | null>();
  useEffect(() => {
    Promise.resolve(client.review?.() ?? null).then(setReview, () => setReview(null));
  }, [client]);
  return review;
}

function useRecap(model: TableModel, review: Review | null, names: string[]): JSX.Element | null {
  const [recap, setRecap] = useState<JSX.Element | null>(null);
  useEffect(() => {
    if (!review) return;
    import("./recap.tsx")
      .catch(() => null)
      .then((loaded) => loaded?.recapOf(model, review, names) ?? null)
      .then(setRecap);
  }, [review, language.value]);
  return recap;
}

interface Finale extends Ending {
  headline: string;
  happy: boolean;
  review: Review | null;
  podium: JSX.Element;
}

/** What any screen shows of an ending at once. It plays the ending's tune. */
export function useFinale(model: TableModel, scene: Scene, outcome: Outcome): Finale {
  const winners = model.client.victor?.(scene, outcome) ? [] : outcome.winners;
  const { you, names } = scene;
  const happy = you === null ? winners.length > 0 : winners.includes(you);
  const review = useReview(model);
  useEffect(() => {
    if (review === undefined) return;
    playSound(happy ? (review?.tunes.won ?? "win") : (review?.tunes.lost ?? "lose"));
    if (happy) vibrate("fanfare");
  }, [review]);
  const text = words.value;
  const cutShort = text.cutShort[outcome.reason];
  const { why, lines }: Ending = cutShort
    ? { why: cutShort, lines: [] }
    : model.client.ending(scene, outcome);
  const headline = headlineOf(model.client, scene, outcome);
  const podium = (
    <Podium
      seats={model.snapshot.value.seats}
      names={names}
      winners={winners}
      scores={review?.score ? names.map((_, seat) => review.score?.(scene, seat) ?? 0) : null}
      festive={happy}
    />
  );
  return { headline, why, lines, happy, review: review ?? null, podium };
}

interface EndingProps {
  model: TableModel;
  scene: Scene;
  outcome: Outcome;
  onClose(): void;
  /** What to do next: two buttons, which stay in sight. */
  next: ComponentChildren;
  /** Above the podium. */
  lead?: ComponentChildren;
  /** Below the score. */
  children?: ComponentChildren;
}

/** Who won and why, then the story of the game. Put it right after the frame, whose board stays in view. */
export function EndingDialog(props: EndingProps): JSX.Element {
  const { model, scene, outcome, onClose, next, lead, children } = props;
  const { names } = scene;
  const { headline, why, lines, happy, review, podium } = useFinale(model, scene, outcome);
  const recap = useRecap(model, review, names);
  const text = words.value;
  useSpoken("ending", `${headline}\n${why}`);
  return (
    <Dialog
      title={<Named text={headline} names={names} />}
      class={happy ? "ending happy" : "ending"}
      foot={next}
      onClose={onClose}
    >
      <p class="ending-why">
        <Named text={why} names={names} />
      </p>
      {lead}
      {podium}
      {recap}
      {lines.length > 0 && <h3>{text.score}</h3>}
      <dl class="ending-score">
        {lines.map(({ label, value }, index) => (
          <div key={index}>
            <dt>
              <Named text={label} names={names} />
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </Dialog>
  );
}
