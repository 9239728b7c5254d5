import type { Partly } from "#client/ui/area.ts";
import type english from "../en/helper.ts";

export default {
  coach: {
    act: "Tu",
    say: "Sag",
    player: (number) => `Spieler ${number}`,
    pick: (player) => [
      "Lass dir zwei Karten geben und trag sie mit „Zwei Karten wählen“ ein.",
      `${player}, wähle zwei Pokémon: eins zum Kämpfen und eins für deine Bank.`,
    ],
    warning: (player) => [
      "Biete eine stärkere Karte an. Wer auf der Lieblingskarte besteht, darf sie behalten.",
      `${player}, dieser Boss ist zäh. Hast du ein stärkeres Pokémon?`,
    ],
    opening: (boss, hp) =>
      `Hier kommt ${boss}, mit ${hp}\u00a0KP! Gewinnt, bevor vier eurer Pokémon kampfunfähig sind.`,
    attack: (player, name, attacks) => [
      "Tippe an, was gewählt wird. Der Rückzug kommt vor der Attacke.",
      `${player}, zieht sich ${name} zurück, oder setzt es ${attacks} ein?`,
    ],
    cheer: (player, name) => [
      "Leg eine K.o.-Marke auf die Karte. Zieh die Jubelkarte und lies sie vor.",
      `${player}, ${name} kann in diesem Zug nicht kämpfen, aber es feuert das Team an!`,
    ],
    double: (player) => [
      "Tippe auf das leuchtende Pokémon, das genannt wird.",
      `${player}, wer macht in diesem Zug doppelten Schaden?`,
    ],
    healOne: (player) => [
      "Tippe auf das genannte Pokémon und nimm seine Schadensmarken weg.",
      `${player}, welches Pokémon heilst du?`,
    ],
    boss: (boss, damage, hp) => [
      "Wer gejubelt hat, gibt die K.o.-Marke ab. Zieh eine Karte und leg ihren Schaden.",
      `Ihr habt ${damage} von ${hp} Schaden gemacht. Jetzt schlägt ${boss} zurück!`,
    ],
    again: (boss) => [
      "Leg diesen Schaden und zieh noch eine, wie die Karte sagt.",
      `${boss} ist noch nicht fertig!`,
    ],
  },
  bossCode: {
    tooLong: "Der Code ist zu lang",
    unknown: (ids) => `Erwartet wird ${ids} oder ein ganzer Code aus dem Editor`,
  },
  linkedBoss: (problem) =>
    `Der Boss aus dem Link war nicht lesbar, also springt Kamalm ein. (${problem})`,
  sharing: {
    share: "Teilen",
    title: "Mit Handys teilen",
    text: "Der Raid geht online, so wie er steht. Alle scannen einen Code und spielen am Handy, und dieser Bildschirm folgt.",
    phones: "Wie viele Handys?",
    boss: "Ich ziehe die Bosskarten hier",
    bossHint: "Sonst werden sie reihum gezogen.",
    create: "QR-Code zeigen",
    creating: "Der Tisch wird eröffnet.",
    halfPicked:
      "Wählt zuerst die Teams fertig, oder nimm die Wahl zurück, damit alle am Handy wählen.",
    over: "Dieser Raid ist vorbei.",
    scan: "Scannen und mitkämpfen",
    scanNamed: "Scannen und auf deinen Namen tippen",
    link: "Link zum Tisch",
    joined: (joined, seats) =>
      `${joined} von ${seats} dabei. Wenn alle da sind, geht der Raid weiter.`,
    next: "scannt jetzt",
    bot: "Bot",
    here: "Freie Plätze hier spielen",
    bots: "Freie Plätze an Bots geben",
  },
  phones: {
    title: "Handys",
    away: (names, absent) => `${names} ${absent > 1 ? "sind" : "ist"} abwesend.`,
    playFor: (names) => `Für ${names} spielen`,
    more: "Andere Möglichkeiten",
    states: {
      connected: "verbunden",
      away: "abwesend",
      here: "hier gespielt",
      bot: "ein Bot spielt",
    },
    play: "Diesen Platz spielen",
    stop: "Nicht mehr spielen",
    give: "Platz abgeben",
    giving: (name) =>
      `Ein anderes Handy übernimmt den Platz von ${name} für immer. Ein Bot hält ihn nur, bis ${name} zurück ist.`,
    cardless: "Im einfachen Modus hat ein Bot keine Karten und überlässt seine Züge den Menschen.",
    who: "Wer spielt ihn jetzt?",
    toPhone: "An ein anderes Handy",
    toBot: "An einen Bot",
    scan: (name) => `Dieser Code ist nur für ${name}: Scannen, um den Platz zu übernehmen.`,
    seatLink: "Link zum Platz",
    done: "Fertig",
    takeBack: "Lieber auf diesem Gerät spielen",
    takingBack: (standing) =>
      `Holt den Kampf zurück, so wie er steht (${standing}), und schließt den Tisch auf den Handys.`,
    playedOn: (standing) => `Die Handys haben ohne dieses Gerät weitergespielt: ${standing}.`,
    keepOurs: "Diesen Kampf behalten, ihren schließen",
    keepTheirs: "Mit ihrem Kampf weitermachen",
    watch: "Code zum Zuschauen",
  },
  list: {
    title: "Gespeicherte Raids",
    picking: "Teams werden gewählt",
    hp: (left, hp) => `${left} / ${hp}\u00a0KP`,
    won: (round) => `In Runde ${round} gewonnen`,
    lost: (round) => `In Runde ${round} verloren`,
    shared: "auf Handys",
    all: (raids) => `Alle ${raids} zeigen`,
    remove: (title) => `${title} entfernen`,
    sure: "Diesen Raid entfernen?",
    forGood: "Er lässt sich nicht zurückholen.",
    kept: "Er gehört zu einem Liga-Abend und lässt sich nicht zurückholen.",
    yes: "Entfernen",
    no: "Behalten",
  },
  helper: {
    title: "Raid-Helfer",
    intro: "Spielt mit euren eigenen Pokémon-Karten, am Tisch oder per Videoanruf.",
    start: "Raid starten",
    carryOn: "Letzten Raid fortsetzen",
    mode: "Modus",
    light: "Einfach",
    lightHint:
      "Ihr rechnet auf euren Karten. Der Helfer zählt die KP des Bosses und zieht seine Karten.",
    full: "Komplett",
    fullHint:
      "Der Helfer kennt die acht Pokémon, rechnet alles aus und sagt dir, was zu tun und zu sagen ist.",
    findLevel: "Welches Level? Gib den höchsten Schaden jedes Paares ein",
    total: (total, level) => `Summe ${total}: Level ${level}.`,
    weak: (least) =>
      `Unter ${least} ist der Raid schwer zu gewinnen: Schlag ein stärkeres Pokémon vor.`,
    league: "Liga-Abend",
    editor: "Eigenen Boss bauen",
    print: "Druckset",
    host: "Spielleitung",
    newRaid: "Neuer Raid",
    presenter: "Großansicht",
    leavePresenter: "Großansicht verlassen",
    recap: "Was gerade passiert ist",
    undone: "Der letzte Schritt ist zurückgenommen.",
    unsaved:
      "Dieser Browser kann den Raid nicht speichern: Beim Neuladen oder Schließen ist er weg.",
    overtaken:
      "Dieser Raid ging in einem anderen Tab weiter. Hier ist der neue Stand: Spiel noch mal.",
    missing: "Dieser Raid ist hier nicht gespeichert",
    elsewhere: "Er wurde entfernt oder liegt in einem anderen Browser.",
    recover: "Von diesem Stand weiterspielen",
    connecting: "Verbindung zum Tisch…",
    gone: "Der geteilte Tisch lässt sich nicht öffnen.",
    lastSeen: (standing) => `Letzter Stand: ${standing}.`,
    phones: "Handys",
    nameThePairs: "Paare benennen (freiwillig)",
    player: (number) => `Spieler ${number}`,
    backHere: "Lieber auf diesem Gerät spielen",
  },
} satisfies Partly<typeof english>;
