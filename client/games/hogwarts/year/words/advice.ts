import type { Advice, Scene } from "#client/ui/game-client.ts";
import { fr, listOf, translated } from "#client/ui/language.ts";
import { at } from "#shared/engine/list.ts";
import { isObject } from "#shared/games/hogwarts/year/fight/spoils.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import type { MoveOf, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { squareAddress } from "../../core/map/square-words.ts";
import { NOUNS } from "../../core/nouns.ts";
import { objectName, wizardName } from "../../core/words.ts";
import { adviseInMatch } from "../../quidditch/words/advice.ts";
import { cardName } from "./names.ts";

const words = translated(
  {
    choose: (what: string) => `Choose: ${what}.`,
    go: (place: string) => `Go to: ${place}.`,
    take: (what: string) => `Take: ${what}.`,
    use: (what: string) => `Use ${what}.`,
    mission: (number: number) => `Start mission ${number}.`,
    offer: (give: string, get: string) => `Offer ${give} for ${get}.`,
    challenge: (name: string) => `Challenge ${name}.`,
    discard: (card: string) => `Discard ${card}.`,
    roll: "Roll the dice.",
    wait: "Wait for your team.",
    attack: "Attack with your dice.",
    pass: "End your turn.",
    accept: "Accept the swap.",
    decline: "Decline the swap.",
    match: "Play Quidditch.",
  },
  {
    choose: (what) => fr`Choisissez : ${what}.`,
    go: (place) => fr`Allez ici : ${place}.`,
    take: (what) => fr`Prenez : ${what}.`,
    use: (what) => fr`Utilisez « ${what} ».`,
    mission: (number) => `Tentez la mission ${number}.`,
    offer: (give, get) => fr`Proposez « ${give} » contre « ${get} ».`,
    challenge: (name) => `Défiez ${name}.`,
    discard: (card) => fr`Défaussez « ${card} ».`,
    roll: "Lancez les dés.",
    wait: "Attendez votre équipe.",
    attack: "Attaquez aux dés.",
    pass: "Finissez votre tour.",
    accept: "Acceptez le troc.",
    decline: "Refusez le troc.",
    match: "Jouez au Quidditch.",
  },
);

function journey(move: MoveOf<"walk" | "travel">): string {
  const text = words.value;
  const by = move.type === "travel" ? move.by : "passage";
  return [
    by !== "passage" && text.use(by === "buckbeak" ? objectName(by) : NOUNS.value[by]),
    text.go(squareAddress(move.type === "travel" ? move.to : at(move.path, move.path.length - 1))),
    move.take.length > 0 && text.take(listOf(move.take.map(objectName))),
  ]
    .filter(Boolean)
    .join(" ");
}

function targetOf(
  { wanted, object, square, seat }: MoveOf<"cast">,
  names: string[],
): string | undefined {
  if (wanted) return cardName(wanted);
  if (object) return objectName(object);
  return square ? squareAddress(square) : names[seat ?? -1];
}

export function advise(
  move: Move,
  { view: { phase }, names }: Scene<Year>,
): Advice | string | null {
  const text = words.value;
  switch (move.type) {
    case "match":
      return phase.type === "match" ? adviseInMatch(move.move, phase.match) : null;
    case "choose":
      return text.choose(wizardName(move.sheet));
    case "post":
    case "put":
      return text.choose(squareAddress(move.square));
    case "draw":
      return text.choose(NOUNS.value[move.deck]);
    case "walk":
    case "travel":
      return journey(move);
    case "cast": {
      const target = targetOf(move, names);
      return `${text.use(cardName(move.card))}${target ? ` ${text.choose(target)}` : ""}`;
    }
    case "use":
      return text.use(objectName(move.object));
    case "mission":
      return text.mission(move.mission);
    case "offer":
      return text.offer(objectName(move.give), objectName(move.get));
    case "answer":
      return move.accept ? text.accept : text.decline;
    case "challenge":
      return move.seat === null ? text.match : text.challenge(at(names, move.seat));
    case "steal":
      return text.take(isObject(move.loot) ? objectName(move.loot) : NOUNS.value[move.loot]);
    case "discard":
      return text.discard(cardName(move.card));
    default:
      return text[move.type];
  }
}
