import { type Beat, type Beats, fullIf, type Watcher } from "#client/tabletop/beats.ts";
import { copyState } from "#shared/engine/json.ts";
import { remove } from "#shared/engine/list.ts";
import { dislodge } from "#shared/games/aelwyn/blind-throw.ts";
import type { HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import type { Event } from "#shared/games/aelwyn/events.ts";
import { settle } from "#shared/games/aelwyn/hexagons.ts";
import { resetRound } from "#shared/games/aelwyn/initiative.ts";
import { carriesAnother, nextTeleport, offerStay } from "#shared/games/aelwyn/kept-dice.ts";
import type { Move } from "#shared/games/aelwyn/move.ts";
import { heroOf, isStanding } from "#shared/games/aelwyn/party.ts";
import { isPuppet } from "#shared/games/aelwyn/possession.ts";
import { enlist } from "#shared/games/aelwyn/setup.ts";
import type { Aelwyn, Phase, View } from "#shared/games/aelwyn/shapes.ts";
import { FUMBLE, nextTactic } from "#shared/games/aelwyn/tactics.ts";

// How each event is put on: for how long, with what sound, and over what view.

/** A throw is the one event that takes its time: it is what everyone is watching. */
export const THROW_MS = 1500;

const TURN = { ms: 350, brief: 300 };

/** A blow shakes the device of whoever plays one of these heroes. */
function felt(heroes: HeroId[], { view, you }: Watcher<View>): Pick<Beat, "vibration"> {
  return heroes.some((hero) => heroOf(view, hero).seat === you) ? { vibration: "hit" } : {};
}

export const beats: Beats<Aelwyn> = {
  chose: { ...TURN, sound: "card" },
  round: { ms: 600, brief: 400, sound: "note" },
  rested: TURN,
  rolled: ({ face }) =>
    face <= FUMBLE ? { ms: 800, brief: 400, sound: "dice" } : { ms: 450, brief: 0, sound: "dice" },
  thrown: ({ face, strikes }) =>
    fullIf(strikes.length > 0, { ms: face === null ? 900 : THROW_MS, brief: 700, sound: "dice" }),
  overshot: { ms: 800, brief: 400, sound: "whoosh" },
  struck: ({ strikes }) =>
    strikes.some(({ effect }) => effect === "toppled")
      ? { ms: 800, sound: "crash", vibration: "hit" }
      : { ms: 800, sound: "block", vibration: "tap" },
  placed: { ms: 400, sound: "move" },
  teleported: { ms: 500, brief: 400, sound: "spell" },
  strayed: { ms: 350, brief: 0 },
  lost_footing: { ms: 600, brief: 400, sound: "bad" },
  spell: { ms: 800, sound: "curse" },
  dealt: { ms: 600, sound: "card" },
  possessed: { ms: 800, sound: "curse", vibration: "tap" },
  spared: { ms: 600, sound: "good" },
  exposed: { ms: 800, sound: "curse", vibration: "hit" },
  wave: { ms: 800, brief: 600, sound: "dice" },
  held: { ms: 600, brief: 400 },
  shielded: { ms: 600, brief: 300, sound: "block" },
  attacked: ({ wounds }, watcher) => {
    const hurt = wounds.filter(({ lost }) => lost > 0).map(({ hero }) => hero);
    if (wounds.length === 0) return { ms: 800, brief: 400, sound: "good" };
    return { ms: 800, sound: hurt.length > 0 ? "hit" : "block", ...felt(hurt, watcher) };
  },
  knocked_out: ({ hero }, watcher) => ({ ms: 600, sound: "crash", ...felt([hero], watcher) }),
  cracked: { ms: 600, brief: 300, sound: "move" },
  crumbled: { ms: 800, sound: "crash", vibration: "hit" },
  recovered: { ms: 600, brief: 0 },
  healed: { ms: 600, brief: 400, sound: "heal" },
  cure: ({ right }) => ({ ms: 800, sound: right ? "potion" : "bad" }),
  chests: { ms: 800, brief: 600, sound: "coin" },
  sealed: { ms: 600, brief: 400, sound: "sparkle", vibration: "tap" },
  guarded: { ms: 600, brief: 300, sound: "good" },
  omen: { ms: 600, sound: "bad" },
  sacrificed: { ms: 600, sound: "crash" },
  walled: { ms: 600, brief: 300, sound: "move" },
  stayed: { ms: 600, brief: 300 },
  ended: { ms: 600 },
};

/** Dice, and a share-out, which stands for many. */
export function awaitsTap(move: Move): boolean {
  return (
    move.type === "roll" ||
    move.type === "wave" ||
    ("shares" in move && Object.keys(move.shares).length > 0)
  );
}

/** A blind throw is shown as the placing of a face too low to be placed. */
export function isThrowing({ phase }: View): boolean {
  return phase.type === "place" && phase.face <= FUMBLE;
}

function showOnHeroes(view: View, event: Event): void {
  const alone = view.heroes.filter(isStanding).length === 1 && !view.exposed;
  for (const hero of view.heroes) {
    if (event.type === "healed") hero.life += event.shares[hero.id] ?? 0;
    if (event.type === "walled") hero.walls += event.shares[hero.id] ?? 0;
    if (event.type === "recovered" && event.heroes.includes(hero.id)) hero.life++;
    if (event.type === "dealt" && event.heroes.includes(hero.id)) hero.plaque = true;
    // The last hero standing has its plaque turned up too.
    if (event.type === "knocked_out" && (event.hero === hero.id || alone)) hero.plaque = false;
    if (event.type === "ended") hero.plaque = event.possessed === hero.id;
    if (event.type === "spared" && view.seats === 1) hero.plaque = false;
    if (event.type === "cure" && (event.right || event.hero === hero.id)) hero.plaque = false;
    if (event.type === "exposed" || event.type === "possessed") {
      hero.plaque = event.hero === hero.id;
    }
  }
}

function show(view: View, event: Event): void {
  switch (event.type) {
    case "round":
      resetRound(view, event.first);
      view.phase = nextKeptDie(view);
      view.omen = null;
      break;
    case "rolled":
      view.rolled = true;
      view.phase = { type: "place", hero: event.hero, face: event.face };
      break;
    case "thrown": {
      view.rolled = true;
      const rest = event.path.at(-1);
      view.phase = { type: "place", hero: event.hero, face: FUMBLE };
      heroOf(view, event.hero).die = event.face && rest ? { face: event.face, at: rest } : null;
      if (event.face) for (const strike of event.strikes) dislodge(view, strike);
      break;
    }
    case "placed":
      heroOf(view, event.hero).die = { face: event.face, at: event.hex };
      endTurn(view, event.hero);
      break;
    case "teleported": {
      const hero = heroOf(view, event.hero);
      const carries = carriesAnother(view, hero) && !isPuppet(view, hero.id);
      settle(view, hero, { face: event.face, at: event.hex });
      view.phase = carries ? { type: "carry" } : nextKeptDie(view);
      break;
    }
    case "stayed":
      view.shot = "due";
      endTurn(view, "archer");
      break;
    case "strayed":
      endTurn(view, event.hero);
      break;
    case "rested":
      heroOf(view, event.hero).die = null;
      endTurn(view, event.hero);
      break;
    case "lost_footing":
    case "knocked_out":
      heroOf(view, event.hero).die = null;
      break;
    case "ended":
      view.phase = { type: "over", ending: event.ending };
      view.possessed = event.possessed;
      view.exposed = event.possessed !== null;
      break;
    case "attacked":
      view.attack = event.attack;
      for (const { hero, lost, walls } of event.wounds) {
        heroOf(view, hero).life -= lost;
        heroOf(view, hero).walls -= walls;
      }
      break;
    case "cracked":
      view.cracks = event.cracks;
      break;
    case "crumbled":
      view.cracks = event.cracks;
      view.white[event.pillar] = "fallen";
      break;
    case "spell":
      view.spells.push(event.spell);
      break;
    case "possessed":
    case "exposed":
      view.possessed = event.hero;
      view.exposed = true;
      break;
    case "cure":
      if (!event.right) break;
      view.possessed = null;
      view.exposed = false;
      break;
    case "wave":
      view.wave = event.wave;
      break;
    case "held":
      view.shot = "held";
      break;
    case "shielded":
      view.shield = event.hero;
      break;
    case "sealed":
      view.black[event.pillar] = "sealed";
      break;
    case "guarded":
    case "sacrificed":
      view.white[event.pillar] = event.type === "guarded" ? "guarded" : "fallen";
      break;
    case "omen":
      view.omen = event.spell;
      break;
  }
}

function nextRoll(view: View): Phase {
  return nextTactic(view) ?? { type: "wave" };
}

/** What opens a round. A hero that the game plays is not shown deciding to stay: it may decline unheard. */
function nextKeptDie(view: View): Phase {
  const kept = nextTeleport(view) ?? offerStay(view);
  return !kept || (kept.type === "stay" && isPuppet(view, "archer")) ? nextRoll(view) : kept;
}

function endTurn(view: View, hero: HeroId): void {
  remove(view.waiting, hero);
  view.phase = nextRoll(view);
}

export function during(before: View, event: Event): View {
  const view = copyState(before);
  if (event.type === "chose") enlist(view, event.seat, event.hero);
  show(view, event);
  showOnHeroes(view, event);
  return view;
}
