import type { JSX } from "preact";
import { translated } from "#client/ui/language.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { nextToCheer } from "#shared/games/raid/cheers.ts";
import { activeSpot, cardAt } from "#shared/games/raid/pairs.ts";
import type { View } from "#shared/games/raid/shapes.ts";
import { pickingPairs } from "#shared/games/raid/teams.ts";
import { bossName, cardIn, cardName, named } from "../narration/names.ts";

/** What the host does, then what the host says. */
type Cue = [act: string, line: string];

const words = translated(
  {
    act: "Do",
    say: "Say",
    pick: (player: number): Cue => [
      "Ask for two cards, then enter them with “Choose two cards”.",
      `Player ${player}, pick two Pokémon: one to fight, and one for your Bench.`,
    ],
    warning: (player: number): Cue => [
      "Offer a stronger card. Let the player keep a favourite if they insist.",
      `Player ${player}, this Boss is tough. Do you have a stronger Pokémon?`,
    ],
    opening: (boss: string, hp: number) =>
      `Here comes ${boss}, with ${hp} HP! Beat it before four of your Pokémon are knocked out.`,
    attack: (player: number, name: string, attacks: string): Cue => [
      "Tap what the player chooses. A retreat comes before the attack.",
      `Player ${player}, does ${name} retreat, or use ${attacks}?`,
    ],
    cheer: (player: number, name: string): Cue => [
      "Put a KO marker on that card. Draw the cheer and read it out.",
      `Player ${player}, ${name} cannot fight this turn, but it cheers the team on!`,
    ],
    double: (player: number): Cue => [
      "Tap the lit Pokémon that the player names.",
      `Player ${player}, who does double damage this turn?`,
    ],
    healOne: (player: number): Cue => [
      "Tap the lit Pokémon that the player names, and take its counters off.",
      `Player ${player}, which Pokémon do you heal?`,
    ],
    boss: (boss: string, damage: number, hp: number): Cue => [
      "Take off the KO markers of those who cheered. Draw a card, and place the damage it shows.",
      `You have done ${damage} damage out of ${hp}. Now ${boss} strikes back!`,
    ],
    again: (boss: string): Cue => [
      "Place that damage, then draw again, as the card says.",
      `${boss} has not finished!`,
    ],
  },
  {
    act: "À faire",
    say: "À dire",
    pick: (player) => [
      fr`Demandez deux cartes, puis entrez-les avec « Choisir deux cartes ».`,
      fr`Joueur ${player}, choisis deux Pokémon : un pour combattre, et un pour ton Banc.`,
    ],
    warning: (player) => [
      fr`Proposez une carte plus forte. Laissez au joueur sa préférée s'il insiste.`,
      fr`Joueur ${player}, ce Boss est coriace. As-tu un Pokémon plus fort ?`,
    ],
    opening: (boss, hp) =>
      fr`Voici ${boss} et ses ${hp} PV ! Battez-le avant que quatre de vos Pokémon soient K.O.`,
    attack: (player, name, attacks) => [
      fr`Touchez ce que le joueur choisit. La retraite vient avant l'attaque.`,
      fr`Joueur ${player}, ${name} bat en retraite, ou utilise ${attacks} ?`,
    ],
    cheer: (player, name) => [
      fr`Posez un marqueur de K.O. sur cette carte. Piochez l'Encouragement et lisez-le.`,
      fr`Joueur ${player}, ${name} ne combat pas ce tour-ci, mais il encourage l'équipe !`,
    ],
    double: (player) => [
      "Touchez le Pokémon allumé que le joueur désigne.",
      fr`Joueur ${player}, qui inflige le double de dégâts ce tour-ci ?`,
    ],
    healOne: (player) => [
      "Touchez le Pokémon allumé que le joueur désigne, et retirez ses marqueurs.",
      fr`Joueur ${player}, quel Pokémon soignes-tu ?`,
    ],
    boss: (boss, damage, hp) => [
      "Retirez les marqueurs de K.O. de ceux qui ont encouragé. Piochez une carte, et placez ses dégâts.",
      fr`Vous avez infligé ${damage} dégâts sur ${hp}. Maintenant, ${boss} riposte !`,
    ],
    again: (boss) => [
      "Placez ces dégâts, puis repiochez, comme le dit la carte.",
      fr`${boss} n'a pas fini !`,
    ],
  },
);

function cueFor(view: View): Cue | null {
  const { phase, boss, round, played } = view;
  const say = words.value;
  const name = bossName(view.options);
  switch (phase.name) {
    case "pick":
    case "warning":
      return say[phase.name]((pickingPairs(view)[0] ?? 0) + 1);
    case "cheer": {
      const spot = nextToCheer(view);
      return spot ? say.cheer(spot.pair + 1, cardName(cardIn(view, spot))) : null;
    }
    case "aim":
      return say[phase.cheer](phase.pair + 1);
    case "attack": {
      const card = cardAt(view, activeSpot(view, phase.pair));
      const attacks = listOf(
        card.attacks.map((attack) => named(attack.name)),
        "disjunction",
      );
      const [act, line] = say.attack(phase.pair + 1, named(card.name), attacks);
      const first = round === 1 && phase.pair === 0;
      return [act, first ? `${say.opening(name, boss.hp)} ${line}` : line];
    }
    case "boss":
      return played.length === 0 ? say.boss(name, boss.damage, boss.hp) : say.again(name);
  }
}

/** Tells a first-time host what to do and say at this step of a raid in full mode. */
export function Coach({ view }: { view: View }): JSX.Element | null {
  const cue = cueFor(view);
  if (!cue) return null;
  const [act, line] = cue;
  return (
    <dl class="raid-coach">
      <dt>{words.value.say}</dt>
      <dd>
        <q>{line}</q>
      </dd>
      <dt>{words.value.act}</dt>
      <dd>{act}</dd>
    </dl>
  );
}
