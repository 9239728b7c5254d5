import type english from "../en/headings.ts";

export default {
  attack: "Attacke, Attacken, Schaden",
  unused: "KP, Typ, Alter, Eltern, Team, Telefon",
  bench: "Bank",
  card: "Karte, Karten, aktiv",
  firstName: "Vorname, Vornamen, Spitzname",
  surname: "Nachname, Nachnamen",
  child: "Name, Namen, Kind, Kinder, Spieler, Trainer",
  filler: "und, des, Kindes",
  here: "anwesend",
  yes: "ja, wahr, anwesend",
  no: "nein, falsch, abwesend",
  total: "Summe, gesamt, Gesamtergebnis",
  damage: "Schaden",
} satisfies Partial<typeof english>;
