import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { MATCH_POINTS } from "#shared/games/hogwarts/quidditch/match.ts";
import { DEATH_EATER_POINTS } from "#shared/games/hogwarts/year/fight/wizard.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    choose: (what) => `Wähle: ${what}.`,
    go: (place) => `Dein Ziel: ${place}.`,
    take: (what) => `Nimm: ${what}.`,
    use: (what) => `Benutze: ${what}.`,
    mission: (number) => `Starte Mission ${number}.`,
    offer: (give, get) => `Biete einen Tausch an: ${give} gegen ${get}.`,
    challenge: (name) => `Fordere ${name} heraus.`,
    discard: (card) => `Leg ab: ${card}.`,
    roll: "Würfle.",
    wait: "Warte auf dein Team.",
    attack: "Greif mit deinen Würfeln an.",
    endure: "Steck den Schlag ein.",
    pass: "Beende deinen Zug.",
    accept: "Nimm den Tausch an.",
    decline: "Lehne den Tausch ab.",
    match: "Spiele Quidditch.",
  },
  fightReasons: {
    clash: "Mit je einem Würfel stehen die Chancen gleich, und du behältst den Tarnumhang.",
    dice: (hits, left) => `Deine Würfel nehmen etwa ${hits} Leben. Nötig: ${left}.`,
    card: (damage, left) => `Das nimmt ${damage} Leben ohne Wurf. Nötig: ${left}.`,
    cure: (healed, life) => `Du hast nur noch ${life} Leben, und das gibt ${healed}.`,
    shield: (life) => `Du hast nur noch ${life} Leben, und das stoppt einen Angriff.`,
    search: "Das holt eine stärkere Karte, und du greifst trotzdem an.",
    die: (dice) => `Der Kampf ist knapp, und das gibt dir bei jedem Wurf ${dice} Würfel mehr.`,
    flee: (chance) => `Deine Siegchance liegt nur bei etwa ${chance}.`,
    helpless: "Du hast keine Abwehrkarte, die du spielen darfst.",
    survives: "Das überstehst du wohl, also heb deine Karte für einen schlimmeren Schlag auf.",
    keeps: "Deine Abwehrkarten nützen später mehr.",
  },
  journeyReasons: {
    needed: (object, number) => `Mission ${number} braucht das: ${object}.`,
    special: (object) => `Das hat eine Kraft, die dir nützt: ${object}.`,
    place: (number) => `Das ist der Ort von Mission ${number}, und du hast ihre Gegenstände.`,
    guard: `Ein Sieg über den Todesser bringt ${DEATH_EATER_POINTS} Punkte.`,
    rival: (name) => `Besiegst du dort ${name}, machst du Beute.`,
    exam: (points) => `Mit deinen Büchern bestehst du dort Prüfungen für ${points} Punkte.`,
    life: (life) => `Dort erhältst du ${life} Leben.`,
    cards: (cards) => `Dort ziehst du ${cards}.`,
    action: (points) =>
      `Eine Aktionskarte bringt im Schnitt ${points} Punkte und manchmal Flohpulver.`,
    anyCard: "Ein Gemeinschaftsraum gibt eine Karte deiner Wahl.",
    match: `Ein Sieg im Quidditch bringt ${MATCH_POINTS} Punkte.`,
    mustPlay: "Um das Jahr zu beenden, musst du einmal Quidditch spielen.",
    weak: (number) => `Vor Mission ${number} brauchst du mehr Leben oder Karten.`,
    lacksCards: (number) => `Für Mission ${number} fehlen noch Zauber oder Tränke.`,
    onFoot: (aim, number, steps) =>
      `Danach, für Mission ${number}: ${aim}, ${count(steps, "Feld", "Felder")} weiter.`,
    floo: (aim, number) => `Danach, für Mission ${number}: ${aim}, mit Flohpulver von einem Turm.`,
    portkey: (aim, number) =>
      `Danach, für Mission ${number}: ${aim}, per Portschlüssel vom Quidditch-Feld.`,
  },
  reasons: {
    sheet: (life, dice) => `${life} Leben und ${dice} Angriffswürfel.`,
    post: "Wer an diesem Turm vorbeiwill, muss gegen den Todesser kämpfen.",
    mission: (points, chance) =>
      `Sie bringt ${points} Punkte, und deine Siegchance liegt bei etwa ${chance}.`,
    wait: (number) => `Für Mission ${number} muss dein ganzes Team hier sein.`,
    again: "Nach diesem Zug hast du gleich noch einen.",
    laid: (number) => `Mission ${number} verlangt diese Karte.`,
    stronger: (number) => `Diese Karte hilft dir bei Mission ${number}.`,
    forget: (name, points) => `${name} hat ${points} Punkte und verliert eine Karte.`,
    book: "Ein Buch ist eine Prüfung für bis zu 20 Punkte.",
    magic: (number) => `Zauber und Tränke helfen dir bei Mission ${number}.`,
    nothingLost:
      "Was du hergibst, braucht keine deiner Missionen dringender als das, was du bekommst.",
    mate: "Es bleibt in deinem Team.",
    keep: "Was du hergeben müsstest, nützt dir mehr.",
    prize: (name) => `Gewinnst du, nimmst du Beute von ${name}.`,
    denied: "Dein Gegner könnte es brauchen.",
    discard: "Diese Karte fehlt dir am wenigsten.",
    neededAgain: "Eine andere deiner Missionen braucht ihn, und dorthin kommst du noch.",
    put: "Dort liegt wenig, also findet niemand viel auf einer Reise.",
    noPrize: "Deine sechs Gegenstände nützen dir mehr.",
  },
} satisfies Partly<typeof english>;
