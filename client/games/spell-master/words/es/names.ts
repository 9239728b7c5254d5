import { count } from "#client/ui/phrasing.ts";
import { minus } from "../../narration/names.ts";
import type english from "../en/names.ts";

export default {
  amounts: {
    years: (years) => count(years, "año"),
    points: (points) => `${minus(points)}\u00a0${Math.abs(points) === 1 ? "punto" : "puntos"}`,
    steps: (steps) => count(steps, "paso"),
    cards: (cards) => count(cards, "carta"),
    seconds: (ms) => `${(ms / 1000).toFixed(2).replace(".", ",")}\u00a0s`,
    round: (round) => `Ronda ${round}`,
  },
  tiers: { beginner: "Básico", intermediate: "Intermedio", advanced: "Avanzado" },
  kinds: {
    spell: "Hechizo",
    charm: "Encantamiento",
    jinx: "Embrujo",
    hex: "Maleficio",
    curse: "Maldición",
  },
  elements: { formula: "Fórmula", kind: "Tipo", definition: "Definición", gesture: "Gesto" },
  levels: { preschool: "Preescolar", firstCycle: "Primer ciclo", adult: "Adulto" },
  trials: { theory: "Examen teórico", practical: "Examen práctico", duel: "Duelo" },
  grades: {
    outstanding: "Extraordinario",
    exceeds: "Supera las expectativas",
    acceptable: "Aceptable",
    passed: "Muy bien",
    failed: "Esta vez no",
    poor: "Insatisfactorio",
    dreadful: "Desastroso",
    troll: "Trol",
    won: "Duelo ganado",
    lost: "Duelo perdido",
  },
  honoursName: "Honores",
  houses: {
    gryffindor: "Gryffindor",
    ravenclaw: "Ravenclaw",
    slytherin: "Slytherin",
    hufflepuff: "Hufflepuff",
  },
  renamed: { draco: "Draco" },
} satisfies typeof english;
