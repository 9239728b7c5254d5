import { remove } from "#shared/engine/list.ts";
import type { PawnId } from "./content/roles.ts";
import { RITUAL, STONE, type Token, WAND, WEAPONS } from "./content/tokens.ts";
import { addCard, handOf, isCard, removeCard } from "./hands.ts";
import { startCountdown } from "./meeting.ts";
import { heroesOf, isHero, pawnOf, seatsOf } from "./pawns.ts";
import { turnOf } from "./phase.ts";
import type { MoveOf, Pawn, PublicState, ReturnStep, Rule, State } from "./shapes.ts";

const HEROES_TOKENS: readonly Token[] = [...WEAPONS, STONE];
const DARK_TOKENS: Partial<Record<PawnId, readonly Token[]>> = {
  pettigrew: RITUAL,
  voldemort: [WAND],
};

/** The tokens that a pawn may pick up: never the other side's. */
export const tokensFor = (sheet: PawnId): readonly Token[] =>
  isHero(sheet) ? HEROES_TOKENS : (DARK_TOKENS[sheet] ?? []);

export const lyingFor = ({ lying }: PublicState, sheet: PawnId): Token[] =>
  tokensFor(sheet).filter((token) => lying[token] !== undefined);

export function pickUp(state: State, pawn: Pawn, token: Token, step: ReturnStep): void {
  delete state.lying[token];
  pawn.tokens.push(token);
  state.picked++;
  step.emit({ type: "took", pawn: pawn.sheet, token });
  startCountdown(state, step);
}

/** The other heroes on a hero's square. */
export function companions(sight: PublicState, { sheet, square }: Pawn): Pawn[] {
  if (!isHero(sheet)) return [];
  return heroesOf(sight).filter((other) => other.square === square && other.sheet !== sheet);
}

/** Before or after moving, a hero hands a token or a card to another on the same square. */
export const give: Rule<"give"> = {
  offers(known) {
    const giver = pawnOf(known, turnOf(known));
    return companions(known, giver).flatMap(({ sheet: to }): MoveOf<"give">[] => {
      const gifts = [...giver.tokens, ...new Set(handOf(known, giver.sheet))];
      return isHero(to) ? gifts.map((gift) => ({ type: "give", to, gift })) : [];
    });
  },
  fault(known, _seat, { to, gift }) {
    const giver = pawnOf(known, turnOf(known));
    if (!companions(known, giver).some(({ sheet }) => sheet === to)) return "wrong_target";
    if (isCard(gift)) return handOf(known, giver.sheet).includes(gift) ? null : "not_held";
    if (!giver.tokens.includes(gift)) return "not_held";
    if (gift === STONE) return giver.sheet === "harry" ? "keeps_stone" : null;
    return giver.pinned ? "pinned" : null;
  },
  apply(state, _seat, { to, gift }, step) {
    const [giver, taker] = [pawnOf(state, turnOf(state)), pawnOf(state, to)];
    const gave = { type: "gave", pawn: giver.sheet, to, gift } as const;
    if (isCard(gift)) {
      removeCard(state, giver, gift);
      addCard(state, taker, gift);
      step.whisper(seatsOf(state, "heroes"), gave, { ...gave, gift: null });
      // Which pile the card is from shows in the count of backs.
      step.revealSecret();
    } else {
      remove(giver.tokens, gift);
      taker.tokens.push(gift);
      step.emit(gave);
      startCountdown(state, step);
    }
  },
};
