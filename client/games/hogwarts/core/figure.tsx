import type { JSX } from "preact";
import { Artwork, figureOf } from "./art.ts";
import { HOUSE_COLOURS } from "./houses.ts";
import { LOOKS, type Look, type WizardId } from "./looks.ts";
import { Head, Mane, OUTLINE, SKIN } from "./portrait.tsx";
import "./figure.css";

/** The name of a wizard's or a creature's recipe in `hogwarts.art`. */
export type Character = string;

const isWizard = (who: Character): who is WizardId => who in LOOKS;

/** Wizards hold their wands out to the right, and creatures face left. */
export const facingOf = (who: Character): "left" | "right" =>
  isWizard(who) || who === "squad" ? "right" : "left";

const HEAD = "translate(15 -5) scale(1.1)";

/** A whole wizard, on a square of 100. */
function Wizard({ look, at }: { look: Look; at?: string }): JSX.Element {
  const { robe, scarf, stout, skin = SKIN } = look;
  const { field, trim } = scarf ? HOUSE_COLOURS[scarf] : { field: "#1d1a24", trim: "#b9c0c8" };
  return (
    <g {...OUTLINE} stroke-width="0.9" transform={at}>
      <g transform={HEAD}>
        <Mane look={look} />
      </g>
      <path d="M38 92h9v7H35q-1-4 3-4zM53 92h9v3q6 0 6 4H53z" fill="#3d2b20" />
      <g transform={stout && "translate(-14 0) scale(1.28 1)"}>
        <path d="M40 48h20q8 20 11 44-22 6-45 0 6-24 14-44z" fill={robe} />
        <path d="M46 49h8l4 45H42z" fill="#33303d" />
        <path d="M46 49l-4 45M54 49l4 45" stroke={trim} stroke-width="1.8" />
        <path d="M37 66l-4 25M63 68l2 23" opacity="0.3" />
        <circle cx="31" cy="75" r="3.6" fill={skin} />
        <path d="M41 48q-11 5-16 24l12 3q1-10 5-16z" fill={robe} />
      </g>
      <g class="hw-wand-arm">
        <path d="M79 58l15-15" stroke-width="3.6" />
        <path d="M79 58l15-15" stroke="#d9a566" stroke-width="2" />
        <circle cx="79" cy="58" r="3.8" fill={skin} />
        <path d="M58 48q8 5 18 5l1 14q-12-1-19-7z" fill={robe} />
        <path
          d="M95 36l1.5 4.5 4.5 1.5-4.5 1.5L95 48l-1.5-4.5L89 42l4.5-1.5z"
          fill="#fff3b0"
          stroke="none"
        />
      </g>
      {scarf && <path d="M52 52h7l1 19h-7z" fill={field} />}
      {scarf && (
        <path d="M53.5 60h5M54 66h5" stroke={trim} stroke-width="2.6" stroke-linecap="butt" />
      )}
      <path d="M38 45h24l1 7q-13 6-26 0z" fill={scarf ? trim : field} />
      <g transform={HEAD}>
        <Head look={look} />
      </g>
    </g>
  );
}

/** Someone from head to foot, standing on the floor of a square box. */
export function Figure({ who }: { who: Character }): JSX.Element {
  return (
    <svg class="hw-figure" viewBox="0 0 100 100" aria-hidden="true">
      {who === "squad" && (
        <>
          <Wizard look={LOOKS.crabbe} at="translate(-14 6) scale(.8)" />
          <Wizard look={LOOKS.goyle} at="translate(32 6) scale(.8)" />
          <Wizard look={LOOKS.pansy} at="translate(10 22) scale(.78)" />
        </>
      )}
      {isWizard(who) && <Wizard look={LOOKS[who]} />}
      <use href={figureOf(who)} />
    </svg>
  );
}

/** The same in a setting and a frame, 2 em wide. */
export function Likeness({ who }: { who: Character }): JSX.Element {
  return (
    <span class="hw-likeness">
      <Artwork name={who} only="setting" />
      <Figure who={who} />
    </span>
  );
}
