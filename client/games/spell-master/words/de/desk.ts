import type english from "../en/desk.ts";

export default {
study: { practise: "Geste üben", read: "Zurück zur Karte" },
tierChoice: "Stufe",
aloud: {
speak: "Laut, vor der Jury",
write: "Am Bildschirm",
done: "Ich bin fertig",
script: {
theory: ["Nenne der Jury die Formel, die Art und die Wirkung des Zaubers.", "Zeichne ihr die Geste, auf Papier oder in die Luft."],
practical: ["Nenne der Jury die Art und die Wirkung des Zaubers.", "Steh auf und mach die Geste, während du die Formel sprichst."],
duel: ["Verbeugt euch und nennt der Jury Art und Wirkung eurer Zauber.", "Geht Rücken an Rücken fünf Schritte und dreht euch um.", "Zählt bis drei und macht die Geste, während ihr die Formel sprecht."],
},
},
casting: {
go: "Zaubere!", caption: "Ein Strich: Hebst du den Stab, wirkt der Zauber.", forfeit: "Du verlierst dann dieses Duell.", yield: "Zauberstab senken" },
desk: {
endTurn: "Zug beenden", abstain: "Enthalten", accept: "Note annehmen", retry: "Zweiter Versuch", appeal: "Einspruch", neither: "Niemand" },
duel: {
title: (prize) => `Ein Duell um ${prize}`,
choose: "Wähle einen Zauber und lerne ihn. Seine Jahre zahlst du auf jeden Fall.",
mustPass: "Nur eine Antwort, die besteht, kann gewinnen.",
held: "Auf deiner Hand: Mit einem Sieg ist er bestanden",
validated: "Schon bestanden",
arm: "Damit ins Duell",
ready: "Bereit!",
favour: (name) => `${name} gewinnt`,
stages: {
choose: "Wählt einen Zauber…", declare: "Macht sich bereit…", cast: "Stab erhoben…", done: "Gezaubert!", unarmed: "Ohne Zauber", outvoted: "Überstimmt" },
appeal: "Bei einem Einspruch vergleicht der Prüfautomat beide Antworten.",
fair: "Erst zählt Genauigkeit, dann Zeit. Gegen die bessere Antwort zu stimmen kann dich 2\u00a0Punkte kosten.",
},
enrolment: {
title: "Anmeldung",
level: "Deine Klasse",
preschool: "Unter 7: Zeichne die Geste von der Karte nach. Ohne Lesen und Schreiben.",
firstCycle: "Sofort aus dem Kopf: ein Punkt pro richtiger Antwort.",
adult: "Eine Runde später aus dem Kopf. Fehler kosten Punkte.",
},
exam: {
forfeit: "Du verlierst dann diese Karte.",
giveUp: "So abgeben",
vote: "Bewertung abgeben",
fair: "Tippe auf eine Zeile, um sie abzulehnen. Sei fair: Eine richtige Antwort abzulehnen kann dich 2\u00a0Punkte kosten.",
waiting: "Die Jury stimmt ab…",
stands: (grade, points) => `Bisher: „${grade}“, ${points}.`,
retry: "Im zweiten Versuch bringen Formel und Geste 2\u00a0Punkte.",
retryWithThree: "Im zweiten Versuch bringen Formel, Geste und ein weiteres Merkmal 2\u00a0Punkte.",
appeal: "Bei einem Einspruch prüft der Prüfautomat, was abgelehnt wurde.",
handedIn: "Arbeit abgegeben",
unshown: "Die Karte bleibt auf diesem Bildschirm bis zum Ende verdeckt.",
quiet: "Du siehst die Karte. Nicht vorsagen!",
},
paper: {
right: "richtig", wrong: "falsch", blank: "Keine Antwort", aloud: "Laut gesagt", mimed: "Vorgemacht", unknown: "Ein anderes Wort", unlike: "Eine andere Zeichnung", drawn: "Die gezeichnete Geste" },
quiz: {
ask: {
formula: "Wie lautet die Formel?", kind: "Welche Art von Zauber ist es?", definition: "Was bewirkt er?", gesture: "Zeichne die Geste.", spell: "Zaubere: Formel und Geste!" },
spell: "Zaubern",
unfinished: "Eine Frage ist noch offen.",
next: "Weiter",
pass: "Weiß ich nicht",
finish: { theory: "Abgeben", practical: "Zaubern", duel: "Bereit!" },
blank: "In einem Strich, in der richtigen Richtung.",
drawn: "Geste notiert. Zeichne neu, um sie zu ändern.",
},
results: { result: "Ergebnis", onward: "Weiter" },
compass: { back: "Einen Schritt zurück", done: "Geste fertig" },
headings: {
7: "links hoch", 8: "hoch", 9: "rechts hoch", 4: "links", 6: "rechts", 1: "links runter", 2: "runter", 3: "rechts runter" },
gestureIs: (steps) => `Geste: ${steps}`,
pad: {
pad: "Zauberfläche",
keys: "Zeichne mit den Pfeiltasten oder dem Ziffernblock; zwei Pfeile zugleich gehen schräg. Die Rücktaste nimmt zurück, die Eingabetaste schließt ab.",
compass: "Mit Richtungsknöpfen zeichnen",
tiny: "Das war nur ein Tupfer. Zeichne die ganze Geste in einem Strich.",
},
tracing: {
follow: "Beginne am grünen Punkt und folge dem Licht.",
right: "Genau so!",
wrong: "Nicht ganz. Beginne noch mal am grünen Punkt.",
},
} satisfies typeof english;
