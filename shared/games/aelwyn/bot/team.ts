import { at, best } from "#shared/engine/list.ts";
import { omenOf, upright } from "../chests.ts";
import type { HeroId } from "../content/heroes.ts";
import type { Spell } from "../content/tower.ts";
import { healingFrom, healingOffer } from "../healing.ts";
import type { Move } from "../move.ts";
import { heroOf, isStanding } from "../party.ts";
import type { PublicState, View } from "../shapes.ts";
import { sensibleShares, spent } from "../shares.ts";
import { wallsOffer } from "../walls.ts";
import { appraise } from "./foresee.ts";
import type { Judgement } from "./judgement.ts";
import { shouldRest } from "./rolling.ts";
import type { Skill } from "./skill.ts";
import { suspicions } from "./suspicion.ts";

/** A short-handed team needs chests and healing first. */
const CHOICE_OF_HEROES: HeroId[] = ["thief", "healer", "tank", "archer", "mage", "monk"];
/** How much the team fears each spell. */
const DREAD: Record<Spell, number> = { silence: 0, possession: 1, berserk: 2, demon: 3 };
/** The team gives up no white pillar below this many. */
const PILLARS_TO_KEEP = 2;

/** Cures the most suspect hero, unless the healing is worth more than the chance of being right. */
function tend(view: View, { valued, cure }: Judgement, skill: Skill): Move {
  const shares = sensibleShares(healingOffer(view), valued);
  const useful = spent(healingFrom(view, shares));
  const [prime] = view.possessed
    ? [{ hero: heroOf(view, view.possessed), odds: 1 }]
    : suspicions(view, skill);
  if (!prime) return { type: "heal", shares };
  // A traitor plays all of its seat's heroes. At one seat the game plays only the possessed one.
  const astray =
    view.seats === 1 ? 1 : view.heroes.filter(({ seat }) => seat === prime.hero.seat).length;
  return useful <= prime.odds * astray * cure
    ? { type: "cure", hero: prime.hero.id }
    : { type: "heal", shares };
}

function rockWorth(tower: PublicState, move: Move): number {
  if (move.type === "seal") return DREAD[move.pillar];
  if (move.type !== "sacrifice") return 0;
  const affordable = DREAD[omenOf(tower)] > 0 && upright(tower).length > PILLARS_TO_KEEP;
  // Under the siege a pillar is several rounds' worth of cracks, which is more than any spell costs.
  if (!affordable || tower.options.siege) return -1;
  return tower.white[move.pillar] === "standing" ? 2 : 1;
}

/** The move that does the team most good, looking no further than this die. */
export function playForTeam(view: View, moves: Move[], skill: Skill): Move {
  const { phase } = view;
  const judgement = skill.judge(view);
  switch (phase.type) {
    case "choose":
      return best(moves, (move) =>
        move.type === "choose" ? -CHOICE_OF_HEROES.indexOf(move.hero) : 0,
      );
    case "roll":
      return { type: shouldRest(view, heroOf(view, phase.hero), judgement) ? "rest" : "roll" };
    case "heal":
      return tend(view, judgement, skill);
    case "rock":
      return best(moves, (move) => rockWorth(view, move));
    case "shot":
      // An Archer that is left alone could hold out of range for ever, and win nothing.
      if (view.shot === "due" && view.heroes.filter(isStanding).length === 1)
        return { type: "shoot" };
      return at(appraise(view, moves, judgement), 0).move;
    case "walls":
      return { type: "walls", shares: sensibleShares(wallsOffer(view), judgement.valued) };
    default:
      return at(appraise(view, moves, judgement), 0).move;
  }
}
