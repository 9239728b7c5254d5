import type { Partly } from "#client/ui/area.ts";
import type english from "../en/tutorial.ts";

export default {
  runFighterInto:
    "Ein Kämpfer in einer roten Basis wird zur Siegkarte. Du brauchst drei, eine hast du schon.",
  goldBeadsThree: "Diese goldenen Perlen sind deine drei Aktionen für den Zug.",
  tapSalamanderThen:
    "Tippe auf Salamander, dann auf deine Basis. Der goldene Kreis sagt: Er kostet 1 Aktion.",
  canMoveOnce:
    "Er darf sofort vorrücken, für 1 Aktion. Von der Basis geht es auch auf die Nachbarbahn: Nimm die mittlere.",
  keepsLaneMove:
    "Jetzt bleibt er auf seiner Bahn. Rücke noch mal vor: Die letzte Aktion beendet den Zug.",
  penguinBarsWay:
    "Ein Pinguin steht im Weg. Das Schwert ist sein Angriff, das Herz der Schaden, den er aushält.",
  moveOntoStarting: "Rücke auf sein Feld. Wer einen Kampf beginnt, greift gratis an.",
  hpLeftNeither:
    "Er hat noch 1 LP. Keiner kann jetzt weiter, und ein Kämpfer greift jeden Feind nur einmal pro Zug an.",
  noCardComes: "Keine Karte ist gratis. Tippe auf dein Deck und zieh eine, für 1 Aktion.",
  strategyThrowFireball:
    "Eine Strategie! Wirf den Feuerball auf den Pinguin. Besiegst du in deinem Zug einen Feind, ziehst du eine Karte.",
  baseAheadEmpty: "Die Basis vor dir ist leer. Betritt sie für deine zweite Siegkarte.",
  guardBaseAgainst:
    "Schütze deine Basis mit der Feuerschützin vor dem Bären. Ihr Effekt wirkt beim Einsetzen: Ziele auf ihn.",
  bearAttacksCard:
    "Der Bär greift an! Eine Karte mit Schild ist eine Reaktion und kommt vor dem Schlag: Spiele Rückschlag.",
  heFellBefore:
    "Er fiel, bevor er zuschlagen konnte. Eine Reaktion zahlst du im nächsten Zug, darum hast du nur zwei Aktionen.",
  runTwoSquares:
    "Lauf mit deiner Schützin zwei Felder. In einer echten Partie tippst du gleich auf das fernere Feld.",
  guardStandsBase:
    "Auf dieser Basis steht eine Wache. Lauf weiter und kämpfe: Bist du dort allein, hast du sie erobert.",
  armourHeldBut:
    "Die Rüstung hat gehalten, aber Schaden bleibt. Du darfst früher aufhören: Tippe auf „Fertig“.",
  askedEvenNo: "Du wirst auch ohne Reaktion auf der Hand gefragt, damit es niemand merkt. Passe.",
  attackActionTap:
    "Greife für 1 Aktion an: Tippe auf deine Schützin, dann auf die Wache, und gewinne.",
} satisfies Partly<typeof english>;
