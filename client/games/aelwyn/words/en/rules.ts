import type { Options } from "#shared/games/aelwyn/options.ts";
import type { Chapters } from "../../narration/rules.ts";

/** What the words depend on. */
interface Table extends Options {
  cost: number;
  cracks: number | null;
  plaques: number;
}

const rules: { of(table: Table): Chapters } = {
  of: ({ corrected, traitor, cost, cracks, plaques }) => ({
    goal: {
      title: "Seal the tower",
      text: [
        "Spirits pour out of a portal at the top of the tower, and you play together against them. Open chests to find the four red rocks, and put one on each black pillar: you win.",
        "You lose if the four white pillars fall, or if every hero who is not possessed is at 0 life.",
      ],
    },
    heroes: {
      title: "The heroes",
      text: [
        "Each hero has 9 life and a twelve-sided die. The hexagon marked ×2 in its colour doubles its die. A hexagon of the discipline that it cannot use puts it out of play for the round.",
        "With one hero each, the first player makes an absent hero's choices, and the dice on Wall stand in for an absent Mage.",
        corrected
          ? "Without a Healer, nobody is revived or cured, and each hero on Heal heals itself."
          : "The dice on Heal stand in for an absent Healer.",
      ],
    },
    tactics: {
      title: "1. Play your die",
      text: [
        "Starting from the white cube, each hero rolls or rests. On 3 or more, put the die on a free hexagon: the hexagon says what its points do. On 1 or 2, you throw blind.",
      ],
      points: [
        "One die a hexagon. Last round's dice keep theirs until they are rolled again.",
        "Never the same hexagon twice running.",
        "A hero out of play takes no damage and regains 1 life.",
        corrected
          ? "Anyone may rest, but the wave comes all the same."
          : "Someone must roll each round.",
        "Tap a hexagon, or use the pointing button, to show it to the others.",
      ],
    },
    throw: {
      title: "The blind throw",
      text: ["The die is really thrown across the tower, and counts the face that it lands on."],
      points: [
        "It topples a white pillar that it strikes, and casts the spell of a black one.",
        "A rock on the pillar prevents this, but a hard blow knocks it off and back into the bag. That black pillar is then harmless until the next round.",
        "If it touches a free hexagon when it stops, it goes inside. Otherwise the hero is in play, on no hexagon.",
        "If it leaves the tower, everything is put back and it is thrown again.",
      ],
    },
    attack: {
      title: "2. Face the wave",
      text: [
        "Two ten-sided dice give a wave of 0 to 99 spirits. Take away the dice on Fight and Distance. The tens digit of what is left is the damage to each hero in play: 78 gives 7. On the tower, each bright spirit is 1 damage.",
      ],
      points: [
        "The Tank takes half, rounded down. From Fight, it may shield one other hero that its arrows point at, who takes none.",
        "The Archer on Distance takes none, and may hold its shot for the next round.",
        "Each wall absorbs 1 damage, and goes back to the Mage.",
        "At 0 life a hero is knocked out, and its die no longer counts.",
      ],
    },
    siege: {
      title: "The siege (house rule)",
      text: [
        `Each point of a wave's damage also cracks the tower, even if every hero rests. At ${cracks} cracks a white pillar falls, and the count starts again with what is left over.`,
        `A chest costs ${cost} points, where the rulebook asks for 5. Share your dice well between the attack and the chests.`,
      ],
      points: [
        "Only the attack prevents cracks. Walls and the shield do not, and Berserk adds none.",
        "A pillar with a yellow rock falls after those without.",
        "The stripes on the coloured bar are the waves that would bring a pillar down.",
        "With several players the tower takes more cracks, and most with two, where a traitor plays half of the heroes.",
      ],
    },
    healing: {
      title: "3. Heal",
      text: [
        "Add the blue die, wherever it lies, to the dice on Heal. If the Healer's hexagon has arrows, it shares the points between itself and the heroes that they point at. If not, each hero on Heal heals itself with its own die.",
        "Only the Healer revives a hero, and it can from any hexagon. At 0 itself, it regains 1 life in the next round.",
      ],
    },
    chests: {
      title: "4. Open chests",
      text: [
        `Add the yellow die, wherever it lies, to the dice on Chest. Every ${cost} points open a chest, and the rest is lost. For each chest, the Thief draws a rock from those that are on no pillar.`,
      ],
      points: [
        "A red rock seals a black pillar.",
        "A yellow rock guards a white pillar against throws.",
        "The black rock casts a spell on the next round, unless the Thief gives up a white pillar. With 4 black pillars open it is Silence; with 3, Berserk; with 2, the Demon; with 1, Possession. Then it goes back.",
      ],
    },
    walls: {
      title: "5. Build walls",
      text: [
        "Each point on Wall builds a wall, and there are nine in all. The Mage shares them along its arrows, as the Healer does. If it has none, the builders keep theirs. A wall stays until it absorbs damage.",
      ],
    },
    next: {
      title: "6. The next round",
      text: [
        "The white cube moves on to the next hero. Before anyone rolls, some dice keep their face:",
      ],
      points: [
        "A die on Teleport moves to any free hexagon.",
        "The Monk, if it scores 10 or more there, also moves one other die.",
        corrected
          ? "An Archer who held its shot may stay, and then fire or hold it again."
          : "An Archer who held its shot may stay, and must then fire.",
      ],
    },
    spells: { title: "The dark spells", text: ["A spell lasts to the end of the round."] },
    traitor: {
      title: "The traitor",
      text:
        traitor === "never"
          ? ["House rule: at this table Possession takes nobody, and there is no traitor."]
          : [
              traitor === "likely"
                ? `House rule: round 2 always opens under Possession, and the plaques are dealt from ${plaques} instead of 12. One of them is blue.`
                : `Possession deals from ${plaques} plaques, of which one is blue.`,
              "Whoever is dealt the blue plaque turns traitor in secret, and wins alone if the team loses before the cure. A possessed hero never falls below 1 life, which may give it away. Only one hero is possessed at a time, and never a lone one.",
              "With its die in play, the Healer may spend all the round's healing to cure one hero, rightly or wrongly. Watch who wastes good dice: the bots do.",
              "If you play alone, the game takes the possessed hero over, in the open. The cure is still yours to make.",
            ],
    },
    levels: {
      title: "Levels",
      text: [
        "The rulebook does not print its board: these boards are ours, and so are the disciplines that the heroes cannot use, but for the Tank's.",
      ],
    },
  }),
};

export default {
  rules,
};
