import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    choose: (hero) => `Choisir ${hero}`,
    roll: "Lancer votre dé",
    rest: "Vous reposer ce tour-ci",
    shoot: "Tirer maintenant",
    hold: "Garder votre tir",
    stay: "Rester en place avec votre tir",
    put: (hexagon) => `Poser le dé sur ${hexagon}`,
    carry: (hero, hexagon) => `Emmener ${hero} sur ${hexagon}`,
    share: (shares) => fr`Répartir : ${shares}`,
    keep: "Ne rien donner",
  },

  gains: {
    doubled: "Le dé y compte double.",
    attack: (attack, before, after) =>
      fr`L'attaque monte à ${attack}, et les dégâts à prévoir passent de ${before} à ${after}.`,
    noAttack: "Sous le Démon, l'attaque ne compte pas.",
    opens: (points, chests) =>
      `Cela fait ${count(points, "point")} de coffre, de quoi en ouvrir ${chests}.`,
    short: (points, missing) =>
      fr`Cela fait ${count(points, "point")} de coffre : il en manque ${missing} pour en ouvrir un.`,
    healing: (points) => `Les soins montent à ${points}.`,
    walls: (walls) => `Il élève ${count(walls, "mur")} contre les prochaines vagues.`,
    laterWalls: "Il relève les murs que cette vague abattra.",
    keeps: (face) => fr`Il garde le ${face} pour le prochain tour, sans risque de jet à l'aveugle.`,
    outOfRange: "L'Archer y est hors de portée.",
    reaches: (heroes) => `Les flèches atteignent ${heroes}.`,
  },

  reasons: {
    sabotage: "Vous êtes le traître, et c'est ce qui nuit le plus à l'équipe.",
    fresh: (hero) => `${hero} a toute sa vie, et ne regagnerait rien à se reposer.`,
    needed: (hero, life) =>
      fr`${hero} a encore ${count(life, "point")} de vie, et un héros au repos n'apporte rien au tour.`,
    rest: (hero, life) =>
      `${hero} a ${count(life, "point")} de vie. Au repos, il ne subit rien et en regagne 1.`,
    wave: (attack, safe) =>
      `Tous les héros ont joué. Une attaque de ${attack} arrête ${safe} des vagues sans dégât.`,
    shoot: (held, shot) => `Le tir fait passer les dégâts de ${held} à ${shot}.`,
    renew: (score) => fr`Un tir de ${score} ne vaut pas d'être gardé pour le prochain tour.`,
    spare: (score) =>
      fr`Tirer ne réduirait pas les dégâts : gardez ces ${score} points pour le prochain tour.`,
    hold: (score, extra) =>
      `Cela coûte ${count(extra, "dégât")} de plus, et garde ${score} points pour le prochain tour.`,
    stay: (score) => fr`L'Archer a ${score} points assurés, et reste hors de portée.`,
    reroll: (face) => `Un nouveau lancer peut faire mieux que ce ${face}.`,
    alone: "Mieux vaut relancer les autres dés.",
    shield: (hero, lost, life) => `${hero} perdrait ${count(lost, "point")} de vie sur ${life}.`,
    shieldWalls: (hero) => `${hero} garde ainsi sa vie et ses murs.`,
    unshielded: "Vous êtes libre de garder le bouclier.",
    revive: (heroes) => `Cela réanime ${heroes} pour le prochain tour.`,
    heal: (life) => fr`Cela rend ${count(life, "point")} de vie, aux plus fragiles d'abord.`,
    unreached: "Aucun blessé n'est à portée du Soigneur.",
    walls: "Chaque mur arrête 1 dégât, et les plus fragiles sont servis d'abord.",
    known: (hero) => fr`${hero} est possédé, et nuit à l'équipe tant qu'il n'est pas libéré.`,
    suspect: (name, poor, choices, odds) =>
      fr`${name} vient de faire ${poor} mauvais choix sur ${choices} : environ ${odds} de risque que cette plaque soit la bleue.`,
    guess: (life) =>
      `Les soins rendraient ${count(life, "point")} de vie, et même une erreur écarte une plaque.`,
    seal: (spell, effect) =>
      fr`Scellé, il ne sera plus réveillé par un jet à l'aveugle. ${spell} : ${effect}`,
    guard: "Un jet à l'aveugle ne pourra plus le renverser.",
    endure: (pillars) => `Vous gardez ${count(pillars, "pilier blanc", "piliers blancs")}.`,
    sturdy: (cracks) => `Chacun vaut ${cracks} fissures.`,
    sacrifice: (spell, pillars) =>
      `Cela écarte le sort ${spell}, et vous laisse ${count(pillars, "pilier blanc", "piliers blancs")}.`,
  },
} satisfies typeof english;
