import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/status.ts";

export default {
  position: {
    bare: "Aucun combattant n'est sur le terrain.",
    hand: (cards) => fr`Vous avez en main ${cards}.`,
    stunned: "étourdi",
    inFight: "en combat",
  },

  refusals: {
    unknown_card: "Ce deck contient une carte qui n'est pas dans ce jeu.",
    deck_size: "Un deck compte exactement 30 cartes.",
    duplicate: "Un deck ne contient aucun doublon.",
    monocolour: "Les combattants Monocolores exigent un deck d'un seul clan.",
    unknown_starter: "Ce deck de départ n'existe pas.",
    wrong_phase: "Ce n'est pas possible maintenant.",
    empty_deck: "Votre deck est vide.",
    not_in_hand: "Cette carte n'est pas dans votre main.",
    wrong_timing: "Cette carte ne se joue pas à ce moment.",
    too_costly: "Vous n'avez pas assez d'actions.",
    too_many_returns: "Des cartes sont revenues dix fois en main : on n'en joue plus ce tour-ci.",
    not_your_base: "Un combattant se pose sur une de vos bases.",
    base_taken: "Un combattant a besoin d'une base libre.",
    bad_target: "Cette carte a besoin d'une cible.",
    no_fighter: "Vous n'avez pas de combattant ici.",
    stunned: "Il est étourdi jusqu'à la fin de votre tour.",
    pinned: "Il ne peut pas quitter un combat.",
    not_ahead: "Un combattant avance d'une case sur son chemin.",
    blocked: "Un coéquipier barre la route.",
    one_on_one: "Un combat se joue à un contre un.",
    no_rival: "Il n'y a pas d'ennemi sur sa case.",
    already_attacked: "Il a déjà attaqué cet ennemi ce tour-ci.",
  },

  status: {
    pick: "Choisissez votre deck.",
    picking: (names) => fr`On attend le deck de ${names}.`,
    youChoose: "Vous gagnez le pile ou face : qui commence ?",
    chooses: (name) => fr`${name} gagne le pile ou face et choisit qui commence.`,
    youAct: (actions) => fr`À vous : encore ${count(actions, "action")}.`,
    acts: (name) => fr`${name} joue.`,
    youReact: "On vous attaque : réagissez ou passez.",
    reacts: (name) => fr`${name} peut réagir à l'attaque.`,
    over: "La partie est finie.",
  },
} satisfies typeof english;
