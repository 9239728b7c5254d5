import type { Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { HERO_IDS } from "#shared/games/aelwyn/content/heroes.ts";
import type { Event } from "#shared/games/aelwyn/events.ts";
import { boardOf } from "#shared/games/aelwyn/level.ts";
import type { Aelwyn, Shares } from "#shared/games/aelwyn/shapes.ts";
import { FUMBLE } from "#shared/games/aelwyn/tactics.ts";
import { storyWords } from "../words/story.ts";
import { capitalised, effectOf, names, the } from "./names.ts";

const words = storyWords.of("story");

/** "Tank +2, Mage +3". */
export function listShares(shares: Shares, sign = "+"): string {
  const served = HERO_IDS.filter((id) => shares[id]);
  return served.map((id) => `${names.value.hero[id]}\u00a0${sign}${shares[id]}`).join(", ");
}

function tellAttack({
  attack,
  foes,
  damage,
  wounds,
}: Extract<Event, { type: "attacked" }>): string {
  const lost = listShares(Object.fromEntries(wounds.map((wound) => [wound.hero, wound.lost])), "−");
  const walls = wounds.reduce((total, wound) => total + wound.walls, 0);
  const say = words.value;
  return [
    say.attacked(attack, foes, damage),
    walls && say.absorbed(walls),
    lost && say.wounds(lost),
  ]
    .filter(Boolean)
    .join(" ");
}

export function tell(event: Event, { view, names: players }: Scene<Aelwyn>): string | null {
  const say = words.value;
  const { pillar, spell, discipline } = names.value;
  const subject = "hero" in event ? capitalised(the(event.hero)) : "";
  switch (event.type) {
    case "chose":
      return say.chose(at(players, event.seat), the(event.hero));
    case "round":
      return say.round(event.round, the(event.first));
    case "rolled":
      return event.face <= FUMBLE ? say.fumbled(subject, event.face) : null;
    case "struck":
      return event.strikes.map((each) => say.strike[each.effect](pillar[each.pillar])).join(" ");
    case "placed":
    case "teleported": {
      const hexagon = boardOf(view).cells[event.hex];
      const on = hexagon ? discipline[hexagon.discipline] : "";
      return say[event.type](
        subject,
        event.face,
        hexagon?.doubles === event.hero ? say.doubled(on) : on,
      );
    }
    case "strayed":
      return say.strayed(subject, event.face);
    case "thrown":
    case "overshot":
    case "rested":
    case "possessed":
    case "exposed":
      return say[event.type](subject);
    case "lost_footing":
      return say.lostFooting(subject);
    case "knocked_out":
      return say.knockedOut(subject);
    case "spell":
      return say.spell(spell[event.spell], effectOf(event.spell, view));
    case "dealt":
    case "recovered":
      return say[event.type](listOf(event.heroes.map(the)));
    case "spared":
    case "held":
    case "stayed":
      return say[event.type];
    case "wave":
      return say.wave(event.foes);
    case "shielded":
      return say.shielded(the(event.hero));
    case "attacked":
      return tellAttack(event);
    case "healed":
    case "walled":
      return say[event.type](listShares(event.shares));
    case "cure":
      return (event.right ? say.cured : say.wasted)(the(event.hero));
    case "chests": {
      const copies = (rock: string): number => event.rocks.filter((each) => each === rock).length;
      return say.chests(
        listOf([...new Set(event.rocks)].map((rock) => say.rocks[rock](copies(rock)))),
      );
    }
    case "cracked":
      return say.cracked(event.added);
    case "crumbled":
    case "sealed":
    case "guarded":
    case "sacrificed":
      return say[event.type](pillar[event.pillar]);
    case "omen":
      return say.omen(spell[event.spell]);
    case "ended":
      return event.possessed && say.unmasked(capitalised(the(event.possessed)));
  }
}
