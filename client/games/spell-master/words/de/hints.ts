import type { Partly } from "#client/ui/area.ts";
import type english from "../en/hints.ts";

export default {
  what: {
    enrol: (who, level) => `Melde dich als ${who} an (${level}).`,
    walk: (where) => `Dein Ziel: ${where}.`,
    detour: (where, by) => `Dein Ziel: ${where}. Unterwegs: ${by}.`,
    draw: (tier) => `Zieh vom Stapel „${tier}“.`,
    handIn: (tier) => `Lerne diese Karte (${tier}) und gib sie ab.`,
    honours: (tier) => `Lerne diese Karte (${tier}) und gib sie für die Medaille ab.`,
    arm: (tier) => `Geh mit dieser Karte (${tier}) ins Duell.`,
    endTurn: "Beende deinen Zug.",
    retry: "Versuch es noch mal.",
  },
  why: {
    enrol: "In dieser Klasse kostet kein Fehler Punkte. Alle Figuren sind gleich stark.",
    card: "Das Haus gibt dir eine Karte.",
    years: (years) => `Der ganze Weg in diesem Zug bringt ${years}.`,
    toExam: "Er endet dort, wo du eine Prüfung ablegen kannst.",
    toMedal: (points) => `Er endet unter einer Medaille, die ${points} dazu bringt.`,
    toSave: "Lass die Prüfung in diesem Zug aus, um für die nächste bereit zu sein.",
    lacking: (round) => `Für deinen Zug in Runde ${round} fehlt dir noch so eine Karte.`,
    spare: "Eine Ersatzkarte von diesem Stapel nützt am längsten.",
    handIn: (price, years) =>
      `Ihre Stufe steht im Kalender. Sie kostet ${price}, und du hast ${years}.`,
    honours: (price, points) => `Für insgesamt ${price} bringt das Bestehen ${points} mehr.`,
    arm: (price) => `Du zahlst auf jeden Fall, und keine ist billiger: ${price}.`,
    save: "Deine Jahre bringen bei einer späteren Prüfung wohl mehr.",
    stuck: "Hier kannst du keine Prüfung ablegen, und kein Weg lohnt sich mehr.",
    retry: "Diese Note kostet dich Punkte, und ein zweiter Versuch kann 2 bringen.",
  },
} satisfies Partly<typeof english>;
