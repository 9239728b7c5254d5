import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import {
  asText,
  csvOf,
  rowsOfText,
  textOfFile,
  textOfRows,
} from "#client/games/raid/league/spreadsheet.ts";
import { range } from "#shared/engine/list.ts";
import { child, MOST_CHILDREN, merged, newChild } from "#shared/games/raid/league/roster.ts";
import { readRows } from "#shared/games/raid/league/rows.ts";

const read = (text, roster) => readRows(rowsOfText(text), roster);
const brief = ({ children }) =>
  children.map(({ name, slots, attack }) => [name, slots[0].text, slots[1].text, attack]);
const opened = async (bytes) => read(await textOfFile(new Uint8Array(bytes)));

const TWO = [
  ["Léa", "Torgamord SSH 61", "Mélo", 130],
  ["Chloé Cœur", "", "", 90],
];
const FRENCH =
  "Prénom;Carte 1;Carte 2;Dégâts\r\nLéa;Torgamord SSH 61;Mélo;130\r\nChloé Cœur;;;90\r\n";

test.each([
  ["tabs", "Léa\tTorgamord SSH 61\tMélo\t130\nChloé Cœur\t\t\t90"],
  ["commas, typed", "Léa, Torgamord SSH 61, Mélo, 130+\n\nChloé Cœur, 90×"],
  ["French Excel's semicolons", FRENCH],
  ["a title, a sep line and old line ends", `sep=;\rJoueurs\r;;;\r${FRENCH.replaceAll("\n", "")}`],
  [
    "quotes, and columns in any order",
    'Strongest attack,Card 1,"Child\'s name",Card 2\n130.0,"Torgamord SSH 61",Léa,Mélo\n90,,"Chloé\nCœur",-',
  ],
  [
    "a total, and the second card first",
    "Name,Card 2,Card 1,Attack\nLéa,Mélo,Torgamord SSH 61,1.30E+02\nChloé Cœur,,,９０\nTotal,,,220",
  ],
  ["numbered lines", "1;Léa;Torgamord SSH 61;Mélo;130,00\n2;Chloé Cœur;90"],
  [
    "a surname, and an attack for each card",
    "Nom;Prénom;Pokémon 1;Dégâts 1;Pokémon 2;Dégâts 2\n;Léa;Torgamord SSH 61;130;Mélo;10\nCœur;Chloé;;20;;90",
  ],
])("a roster is read with %s", (_, text) => {
  expect(brief(read(text))).toEqual(TWO);
  expect(read(text).bad).toEqual([]);
});

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${FRENCH}`)],
  ["Windows-1252", Buffer.from(FRENCH.replace("œ", "\x9c"), "latin1")],
  ["UTF-16", Buffer.from(`\ufeff${FRENCH.replaceAll(";", "\t")}`, "utf16le")],
  ["an Excel workbook", readFileSync(new URL("../../fixtures/roster.xlsx", import.meta.url))],
])("a file is opened in %s", async (_, bytes) => {
  expect(brief(await opened(bytes))).toEqual(TWO);
});

test.each([
  ["a broken workbook", "PK\x03\x04 and no more"],
  ["an old .xls", `\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1${"\0".repeat(300)}`],
  ["a PDF", "%PDF-1.7\nLéa"],
])("%s is not taken for a list of names", async (_, text) => {
  expect(await textOfFile(new Uint8Array(Buffer.from(text, "latin1")))).toBeNull();
});

test("names alone are children, even those that hold a heading's word, and a figure may follow one", () => {
  const { children, headings } = read("Billy the Kid\nPlayer 1\nLéa 2\nTom : 120\nNoé");
  expect(headings).toBeNull();
  expect(children.map(({ name, attack }) => [name, attack])).toEqual([
    ["Billy the Kid", null],
    ["Player 1", null],
    ["Léa 2", null],
    ["Tom", 120],
    ["Noé", null],
  ]);
});

test("a column says who is here, other columns are named as unused, and a second Léa is told apart", () => {
  const found = read(
    "Club list\nName,Age,Parent's name,Here\nLéa,8,Anne,yes\nlea,10,Marc,\nTom,9,Eve,x",
  );
  expect(found.children.map(({ name, here, attack }) => [name, here, attack])).toEqual([
    ["Léa", true, null],
    ["lea 2", false, null],
    ["Tom", true, null],
  ]);
  expect([found.unused, found.renamed]).toEqual([["Club list", "Age", "Parent's name"], ["lea 2"]]);
});

test("each bad line is named with its cause, and the lines around it are read", () => {
  const lines = [
    "Léa,120",
    "Tom,8",
    "",
    ",90",
    '"Zoé,60',
    "Max,a,b,c",
    `${"x".repeat(41)},50`,
    "Noé,50",
  ];
  const { children, bad } = read(lines.join("\n"));
  expect(children.map(({ name }) => name)).toEqual(["Léa", "Noé"]);
  expect(bad.map(({ line, fault, cell }) => [line, fault, cell.slice(0, 3)])).toEqual([
    [2, "bad_attack", "8"],
    [4, "no_name", ""],
    [5, "quote", ""],
    [6, "many_cards", "c"],
    [7, "long_name", "xxx"],
  ]);
});

test("a full roster takes nobody new, and still takes changes", () => {
  const full = range(MOST_CHILDREN).map((index) => newChild(`C${index}`));
  const { children, bad } = read("New,10\nC3,20", full);
  expect([children[0].name, bad[0].fault]).toEqual(["C3", "full"]);
});

test("a second paste brings children up to date, and keeps the others and the cards that were found", () => {
  const slots = [
    { text: "Torgamord", card: "drednaw" },
    { text: "Dolman", card: "stonjourner" },
  ];
  const before = [{ ...newChild("Léa"), slots, attack: 150 }, newChild("Tom")];
  expect(merged(before, read("Zoé\nLéa,Torgamord,Mélo").children)).toEqual([
    { ...before[0], slots: [slots[0], { text: "Mélo", card: null }] },
    newChild("Tom"),
    newChild("Zoé"),
  ]);
});

test("whatever is pasted, each child can be stored, and lines handed back to be mended read the same", () => {
  const piece = fc.constantFrom(
    "Léa",
    "Name",
    "Card",
    "120",
    "7",
    ",",
    ";",
    "\t",
    '"',
    "\n",
    " ",
    "=",
    "\u202e",
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
      for (const each of read(text).children) v.parse(child, each);
    }),
    { seed: 1, numRuns: 500 },
  );
  const rows = [{ cells: ["Tom; Jr", 'The "V"', "8"] }];
  expect(rowsOfText(textOfRows(rows))).toEqual(rows);
});

test.each([
  ["=1+1", "'=1+1"],
  ["+33", "'+33"],
  ["-Léa", "'-Léa"],
  ["@Tom", "'@Tom"],
  ["＝A1", "'＝A1"],
  ["Léa;=A1", "Léa;'=A1"],
  ["007", "'007"],
  ["1/2", "'1/2"],
  ["Anne-Sophie", "Anne-Sophie"],
  ["N’Golo", "N’Golo"],
])("in a CSV, the name %s is written %s", (name, written) => {
  expect(asText(name)).toBe(written);
});

test("a CSV has Excel's mark and line ends, with its text quoted and its numbers bare", () => {
  expect(csvOf([['Zoé "Z"; B', 120]], ";")).toBe('\ufeff"Zoé ""Z""; B";120\r\n');
});

test("Spanish headings, with sí and no", () => {
  const list = read(
    "Nombre;Apellido;Edad;Carta 1;Carta 2;Ataque más fuerte;Presente\nLucía;Gil;8;Drednaw;Thievul;130;Sí\nMateo;Paz;7;;;90;no",
  );
  expect(brief(list)).toEqual([
    ["Lucía Gil", "Drednaw", "Thievul", 130],
    ["Mateo Paz", "", "", 90],
  ]);
  expect(list.children.map(({ here }) => here)).toEqual([true, false]);
});

test("German headings, with ja and nein", () => {
  const list = read(
    "Vorname;Nachname;Alter;Karte 1;Karte 2;Stärkste Attacke;Anwesend\nMia;Roth;8;Kamalm;Gaunux;130;Ja\nJörg;Weiß;7;;;90;nein\nSumme;;;;;220;",
  );
  expect(brief(list)).toEqual([
    ["Mia Roth", "Kamalm", "Gaunux", 130],
    ["Jörg Weiß", "", "", 90],
  ]);
  expect(list.children.map(({ here }) => here)).toEqual([true, false]);
});
