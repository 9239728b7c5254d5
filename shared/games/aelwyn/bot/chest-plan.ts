import { at } from "#shared/engine/list.ts";
import { DIE_FACES, type HeroId, SHEETS } from "../content/heroes.ts";
import { boardOf, chestCost } from "../level.ts";
import type { PublicState } from "../shapes.ts";
import { FUMBLE } from "../tactics.ts";

// Points that fill no chest are lost, so a die on Chest is worth what those still to play will make
// of it. Each of them is taken to add its die if that gains more than the die would bring elsewhere.

export interface Stakes {
  /** The worth of opening 0, 1, 2… chests. */
  handfuls: number[];
  /** What a pip brings off the chests. */
  pip: number;
}

/** The Chest hexagons that those still to play can take. */
interface Room {
  plain: number;
  /** Whether the Thief can take the one that doubles it. */
  doubling: boolean;
}

const USUAL_THROW = 6;
/** The Tank and the Archer often find the hexagon that doubles their attack. */
const ATTACKER = 1.5;

function roomOn(tower: PublicState): Room {
  const room = { plain: 0, doubling: false };
  const thiefsTurn = tower.waiting.indexOf("thief");
  for (const { id, discipline, doubles } of boardOf(tower).hexagons) {
    if (discipline !== "chest") continue;
    const holder = tower.heroes.find(({ die }) => die?.at === id);
    const freed = holder ? tower.waiting.indexOf(holder.id) : -1;
    if (holder && freed < 0) continue;
    if (doubles && freed < thiefsTurn) room.doubling = true;
    else room.plain++;
  }
  return room;
}

/** The worth of some points on chests, once these heroes have played every face in the best way. */
function plan(
  tower: PublicState,
  { handfuls, pip }: Stakes,
): (points: number, room: Room) => number {
  const { waiting } = tower;
  const cost = chestCost(tower);
  const most = (handfuls.length - 1) * cost;
  const allBlind = tower.spells.includes("demon");
  const known = new Map<number, number>();

  function from(turn: number, gathered: number, plain: number, doubling: boolean): number {
    const points = Math.min(gathered, most);
    const hero: HeroId | undefined = waiting[turn];
    if (!hero) return at(handfuls, Math.floor(points / cost));
    const key = ((points * 8 + turn) * 8 + plain) * 2 + Number(doubling);
    const found = known.get(key);
    if (found !== undefined) return found;
    const thief = hero === "thief";
    const welcome = thief ? doubling : plain > 0 && SHEETS[hero].unknown !== "chest";
    const forgone = pip * (hero === "tank" || hero === "archer" ? ATTACKER : 1);
    const without = thief ? null : from(turn + 1, points, plain, doubling);
    let total = 0;
    for (let face = 1; face <= DIE_FACES; face++) {
      const shown = face <= FUMBLE && !allBlind ? USUAL_THROW : face;
      const elsewhere = without ?? from(turn + 1, points + shown, plain, doubling);
      if (!welcome || face <= FUMBLE || allBlind) {
        total += elsewhere;
        continue;
      }
      const added = thief
        ? from(turn + 1, points + 2 * face, plain, false)
        : from(turn + 1, points + face, plain - 1, doubling);
      total += Math.max(elsewhere, added - face * forgone);
    }
    known.set(key, total / DIE_FACES);
    return total / DIE_FACES;
  }

  return (points, { plain, doubling }) => from(0, points, plain, doubling);
}

/** For one decision, whose moves mostly leave the same heroes to play and so share a plan. */
export function chestPlanner(stakes: Stakes): (tower: PublicState) => (points: number) => number {
  const plans = new Map<string, ReturnType<typeof plan>>();
  return (tower) => {
    const key = tower.waiting.join();
    const planned = plans.get(key) ?? plan(tower, stakes);
    plans.set(key, planned);
    const room = roomOn(tower);
    return (points) => planned(points, room);
  };
}
