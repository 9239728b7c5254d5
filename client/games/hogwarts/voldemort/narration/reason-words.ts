import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Purpose } from "#shared/games/hogwarts/voldemort/bot/goals.ts";

/** What a pawn is heading for. The French follows « vers ». */
export const AIMS = translated<Record<Purpose, string>>(
  {
    ritual: "the tokens for the ritual",
    pitch: "the Quidditch pitch",
    wand: "the Wand",
    harry: "Harry",
    prey: "the heroes",
    weapon: "a weapon",
    horcrux: "a Horcrux",
    handover: "the friend who is needed for the locket",
    stone: "the Stone",
    delivery: "Harry, who needs the Stone",
    voldemort: "Voldemort",
    stock: "cards and life for the fights",
  },
  {
    ritual: "les jetons du rituel",
    pitch: "le terrain de Quidditch",
    wand: "la Baguette",
    harry: "Harry",
    prey: "les héros",
    weapon: "une arme",
    horcrux: "un Horcruxe",
    handover: "l'ami qu'il faut pour le médaillon",
    stone: "la Pierre",
    delivery: "Harry, qui attend la Pierre",
    voldemort: "Voldemort",
    stock: "des cartes et des PV pour les combats",
  },
);

export const REASONS = translated(
  {
    needed: "The game cannot begin until someone plays him.",
    friend: "One more hero can carry a weapon, and shield Harry from the Death Eaters.",
    next: (who: string, aim: string) => `${who} is heading for ${aim}.`,
    lastDie: "The higher die wins the game.",
    takes: (token: string, use: string) => `It picks up a token: ${token}. ${use}`,
    fight: (foe: string, odds: string) => `It starts a fight with ${foe}: about ${odds} to win.`,
    nearer: (aim: string) => `It is a step toward ${aim}.`,
    away: (hunter: string, steps: number) =>
      `A meeting with ${hunter} would lose the game, and this square is ${count(steps, "step")} from him.`,
    leastBad: (aim: string) => `This roll gives no better way toward ${aim}.`,
    strike: (odds: string) => `Every Horcrux must fall, and each try has ${odds} to succeed.`,
    floo: "Only Floo powder reaches the locket, and you are armed to strike it.",
    weapon: "It takes the fang or the sword to destroy a Horcrux.",
    draw: "The card is free, and potions hit hardest in a fight.",
    stone: "The Stone counts only in Harry’s hands.",
    arm: (who: string) => `${who} can then destroy Horcruxes.`,
    done: "Nothing else here would help your side.",
    post: "These are the free towers nearest to the heroes who matter.",
    hide: (seeker: string, steps: number) =>
      `No square is further from ${seeker}: ${count(steps, "step")}.`,
    search: (card: string, life: number) => `${card} takes ${life} life in a fight.`,
    summon: "It brings the token to you, and saves the walk.",
    forget: (who: string) => `${who} will have one card fewer for the fights.`,
    finishes: (foe: string) => `Unless it is answered, this beats ${foe}.`,
    sure: (life: number) =>
      `It takes ${life} life and cannot be dodged: more than the dice promise.`,
    dice: (face: number) =>
      `Each die of ${face} or more hits, and no card is worth spending instead.`,
    onlyDice: (face: number) =>
      `You have no attack card to play. Each die of ${face} or more hits.`,
    shield: "It cancels this attack altogether.",
    ready: "The next attack could beat you, and this cancels it.",
    heal: (life: number, total: number) =>
      `With ${life} more life you have ${total} to face the attack.`,
    noDefence: "You hold no shield or healing card to answer with.",
    safe: "This attack cannot beat you, so keep your cards.",
    wasted: (odds: string) =>
      `It has ${odds} to beat you, and no card of yours changes that by much.`,
  },
  {
    needed: "La partie ne peut pas commencer si personne ne le joue.",
    friend: "Un héros de plus peut porter une arme, et protéger Harry des Mangemorts.",
    next: (who, aim) => `${who} fait route vers ${aim}.`,
    lastDie: "Le meilleur dé gagne la partie.",
    takes: (token, use) => fr`Vous ramassez un jeton : ${token}. ${use}`,
    fight: (foe, odds) => fr`Vous attaquez ${foe} : environ ${odds} de chances de gagner.`,
    nearer: (aim) => fr`C'est un pas vers ${aim}.`,
    away: (hunter, steps) =>
      `Croiser ${hunter} ferait perdre la partie, et cette case est à ${count(steps, "case")} de lui.`,
    leastBad: (aim) => fr`Ce lancer n'offre pas de meilleur chemin vers ${aim}.`,
    strike: (odds) => `Chaque Horcruxe doit tomber, et chaque essai a ${odds} de chances.`,
    floo: "Seule la poudre de cheminette mène au médaillon, et vous avez de quoi le frapper.",
    weapon: "Il faut le crochet ou l'épée pour détruire un Horcruxe.",
    draw: "La carte est offerte, et les potions frappent le plus fort en combat.",
    stone: "La Pierre ne compte qu'entre les mains de Harry.",
    arm: (who) => `${who} pourra alors détruire des Horcruxes.`,
    done: "Rien d'autre ici n'aiderait votre camp.",
    post: "Ce sont les tours libres les plus proches des héros qui comptent.",
    hide: (seeker, steps) =>
      fr`Aucune case n'est plus loin de ${seeker} : ${count(steps, "case")}.`,
    search: (card, life) => `${card} ôte ${life} PV en combat.`,
    summon: "Le jeton vient à vous, et vous épargne le trajet.",
    forget: (who) => `${who} aura une carte de moins pour les combats.`,
    finishes: (foe) => `Sauf parade, cela bat ${foe}.`,
    sure: (life) => fr`La carte ôte ${life} PV sans esquive : plus que ne promettent les dés.`,
    dice: (face) => `Chaque dé de ${face} ou plus touche, et aucune carte ne vaut la dépense.`,
    onlyDice: (face) => fr`Aucune carte d'attaque à jouer. Chaque dé de ${face} ou plus touche.`,
    shield: "Elle annule toute cette attaque.",
    ready: "La prochaine attaque pourrait vous battre, et cette carte l'annule.",
    heal: (life, total) => fr`Avec ${life} PV de plus, vous en avez ${total} face à l'attaque.`,
    noDefence: "Vous n'avez ni protection ni soin pour répondre.",
    safe: "Cette attaque ne peut pas vous battre : gardez vos cartes.",
    wasted: (odds) =>
      fr`Elle a ${odds} de chances de vous battre, et vos cartes n'y changeraient presque rien.`,
  },
);
