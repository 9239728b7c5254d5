import { count } from "#client/ui/phrasing.ts";
import { to } from "#client/ui/words/es/articles.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    choose: (hero) => `Elige ${to(hero)}`,
    roll: "Tira tu dado",
    rest: "Descansa esta ronda",
    shoot: "Dispara ahora",
    hold: "Guarda tu disparo",
    stay: "Quédate donde estás con tu disparo",
    put: (hexagon) => `Pon el dado en ${hexagon}`,
    carry: (hero, hexagon) => `Lleva ${to(hero)} a ${hexagon}`,
    share: (shares) => `Reparte así: ${shares}`,
    keep: "No des nada",
  },

  gains: {
    doubled: "Allí el dado vale el doble.",
    attack: (attack, before, after) =>
      `El ataque sube a ${attack}, y el daño previsto pasa de ${before} a ${after}.`,
    noAttack: "Con el Demonio, el ataque no cuenta.",
    opens: (points, chests) =>
      `Suma ${count(points, "punto")} de cofre, con lo que abres ${chests}.`,
    short: (points, missing) =>
      `Suma ${count(points, "punto")} de cofre: ${missing === 1 ? "falta" : "faltan"} ${missing} para abrir uno.`,
    healing: (points) => `La curación sube a ${points}.`,
    walls: (walls) => `Levanta ${count(walls, "muro")} contra las próximas oleadas.`,
    laterWalls: "Vuelve a levantar los muros que rompa esta oleada.",
    keeps: (face) => `Guarda el ${face} para la próxima ronda, sin riesgo de lanzar a ciegas.`,
    outOfRange: "Allí el Arquero está fuera de alcance.",
    reaches: (heroes) => `Las flechas llegan hasta ${heroes}.`,
  },

  reasons: {
    sabotage: "Haces de traidor, y esto es lo que más perjudica al equipo.",
    fresh: (hero) => `${hero} tiene toda su vida, y no recuperaría nada al descansar.`,
    needed: (hero, life) =>
      `${hero} aún tiene ${life} de vida, y un héroe que descansa no aporta puntos a la ronda.`,
    rest: (hero, life) =>
      `${hero} tiene ${life} de vida. Si descansa, no recibe daño y recupera 1.`,
    wave: (attack, safe) =>
      `Todos los héroes han jugado. Un ataque de ${attack} detiene sin daño el ${safe} de las oleadas.`,
    shoot: (held, shot) => `El disparo baja el daño de ${held} a ${shot}.`,
    renew: (score) => `No vale la pena guardar un disparo de ${score} para la próxima ronda.`,
    spare: (score) =>
      `Disparar no bajaría el daño, así que guarda ${count(score, "punto")} para la próxima ronda.`,
    hold: (score, extra) =>
      `Cuesta ${extra} más de daño ahora, y guarda ${count(score, "punto")} para la próxima ronda.`,
    stay: (score) =>
      `El Arquero tiene ${count(score, "punto seguro", "puntos seguros")}, y sigue fuera de alcance.`,
    reroll: (face) => `Una nueva tirada puede mejorar este ${face}.`,
    alone: "Es mejor volver a tirar los otros dados.",
    shield: (hero, lost, life) => `${hero} tiene ${life} de vida y perdería ${lost}.`,
    shieldWalls: (hero) => `${hero} conserva así su vida y sus muros.`,
    unshielded: "Tú decides si das el escudo o no.",
    revive: (heroes) => `Así reanimas ${to(heroes)} para la próxima ronda.`,
    heal: (life) => `Devuelve ${life} de vida, primero a los más débiles.`,
    unreached: "No hay ningún héroe herido al alcance del Sanador.",
    walls: "Cada muro detiene 1 de daño, y los más débiles reciben primero.",
    known: (hero) => `${hero} está poseído, y perjudica al equipo hasta que lo liberen.`,
    suspect: (name, poor, choices, odds) =>
      `${name} lleva ${count(poor, "mala decisión", "malas decisiones")} de ${choices}: hay cerca de un ${odds} de que esta placa sea la azul.`,
    guess: (life) =>
      `La curación devolvería ${life} de vida, y hasta un intento fallido descarta una placa.`,
    seal: (spell, effect) =>
      `Una vez sellado, un lanzamiento a ciegas no puede despertarlo. ${spell}: ${effect}`,
    guard: "Un lanzamiento a ciegas ya no podrá derribarlo.",
    endure: (pillars) => `Conservas ${count(pillars, "pilar blanco", "pilares blancos")}.`,
    sturdy: (cracks) => `Cada uno aguanta ${cracks} grietas.`,
    sacrifice: (spell, pillars) =>
      `Evita el hechizo ${spell}, y te deja ${count(pillars, "pilar blanco", "pilares blancos")}.`,
  },
} satisfies typeof english;
