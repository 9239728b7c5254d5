import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "#client/ui/icon.tsx";
import { playSound } from "#client/ui/sound.ts";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { readStroke } from "#shared/games/spell-master/wand/recogniser.ts";
import type { Stroke } from "#shared/games/spell-master/wand/stroke.ts";
import { again, tick } from "../icons.ts";
import { deskWords } from "../words/desk.ts";
import { Pad, type PadProps } from "./pad.tsx";

export const tracingWords = deskWords.of("tracing");

interface TracingProps extends Omit<PadProps, "guide" | "caption" | "onCast"> {
  spell: SpellId;
  onRight?(stroke: Stroke): void;
}

/** Tracing with the gesture in sight. A miss costs nothing: the pad asks again, without words too. */
export function Tracing({ spell, onRight, children, ...pad }: TracingProps): JSX.Element {
  const [last, setLast] = useState<{ tries: number; verdict: "right" | "wrong" } | null>(null);
  const judge = (stroke: Stroke): void => {
    const right = readStroke(stroke, spell) === "right";
    setLast({ tries: (last?.tries ?? 0) + 1, verdict: right ? "right" : "wrong" });
    if (right && onRight) onRight(stroke);
    else playSound(right ? "good" : "bad");
  };
  const caption = tracingWords.value[last?.verdict ?? "follow"];
  return (
    <Pad eager {...pad} guide={spellOf(spell).gesture} caption={caption} onCast={judge}>
      {last && (
        <span key={last.tries} class={`sm-verdict ${last.verdict}`}>
          <Icon shape={last.verdict === "right" ? tick : again} />
        </span>
      )}
      {children}
    </Pad>
  );
}
