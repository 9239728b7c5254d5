import { parse } from "valibot";
import { seeded } from "#shared/engine/chance.ts";
import { copyState } from "#shared/engine/json.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { Story } from "#test/fixtures/scripted.ts";

/**
 * The printed level's board. A star doubles the master's die; the arrows point at the ids named.
 *
 *                  0 distance*      1 fight      2 teleport
 *          3 wall      4 fight* >3,5,8      5 heal >1,4,6,10      6 distance
 *   7 teleport*    8 heal* >3,4,13    (portal)    10 fight >5,14,15    11 wall
 *          12 distance    13 wall* >8,12,14    14 fight    15 wall >10,11,14
 *                  16 teleport      17 heal      18 chest*
 *
 * Under the corrected rulings, 11 and 16 are chests too.
 */
export class Siege extends Story {
  /** `party` is the heroes chosen, in turn, with one for each seat. By default all six play. */
  constructor({ seats = 1, party, ...options } = {}) {
    super(
      aelwyn,
      parse(aelwyn.options, { ...options, heroes: party && "one-each" }),
      party?.length ?? seats,
    );
    for (const hero of party ?? [])
      if (this.phase === "choose") this.play({ type: "choose", hero });
    while (this.phase === "choose") this.play(this.moves()[0]);
  }

  get phase() {
    return this.state.phase.type;
  }

  hero(id) {
    return this.state.heroes.find((hero) => hero.id === id);
  }

  /** One field of every hero, by id. */
  all(field) {
    return Object.fromEntries(this.state.heroes.map((hero) => [hero.id, hero[field]]));
  }

  give(field, values) {
    for (const [id, value] of Object.entries(values)) this.hero(id)[field] = value;
    return this;
  }

  with(fields) {
    Object.assign(this.state, fields);
    return this;
  }

  do(type, fields = {}) {
    return this.play({ type, ...fields });
  }

  place(face, hex) {
    return this.roll(face).do("roll").do("place", { hex });
  }

  /** Plays the tactics phase: `{tank: [face, hex]}`. Those not named rest. */
  tactics(dice) {
    while (this.phase === "roll") {
      const die = dice[this.state.phase.hero];
      if (die) this.place(...die);
      else this.do("rest");
    }
    return this;
  }

  /** `rocks` are places in the bag, from 1: red first, then yellow, then black. */
  wave(foes, ...rocks) {
    return this.roll(Math.floor(foes / 10) + 1, (foes % 10) + 1, ...rocks).do("wave");
  }

  event(type, seat = null) {
    return this.events(seat).find((event) => event.type === type);
  }

  /** Opens the next round under a spell, as a black rock would, after a round without damage. */
  nextRoundUnder(omen, ...dice) {
    return this.tactics({ tank: [3, 1] })
      .with({ omen })
      .wave(0, ...dice);
  }

  /** Rolls a 1, with the first seed whose throws, lost ones included, pass the test. */
  fumble(wanted) {
    const { state, chance } = this;
    for (let seed = 0; seed < 20_000; seed++) {
      const stream = seeded(seed);
      this.state = copyState(state);
      this.chance = Object.assign(new chance.constructor(), { word: () => stream.word() });
      this.roll(1).do("roll");
      const throws = this.events().filter(({ type }) => type === "thrown");
      if (wanted(throws.at(-1), throws)) return this;
    }
    throw new Error("No such throw");
  }

  /** Fumbles so that the die strikes this pillar and no other. */
  strike(pillar, effect) {
    return this.fumble(
      ({ strikes }) =>
        strikes.length === 1 && strikes[0].pillar === pillar && strikes[0].effect === effect,
    );
  }
}

/** Six seats, in the round of a deal that gave the blue plaque to this place in the initiative. */
export const dealt = (place, seats = 6) => new Siege({ seats }).nextRoundUnder("possession", place);

export const STANDARD = aelwyn.presets[0].options;
