import { translated } from "#client/ui/language.ts";
import type { MatchReason } from "#shared/games/hogwarts/quidditch/match.ts";
import type { Reason } from "#shared/games/hogwarts/year/shapes.ts";
import { CORE_REFUSALS } from "../../core/refusals.ts";
import { MATCH_REFUSALS } from "../../quidditch/narration/refusals.ts";

const REFUSALS = translated<
  Record<Exclude<Reason, MatchReason | keyof typeof CORE_REFUSALS.en>, string>
>(
  {
    pupil_taken: "Someone else plays that pupil.",
    not_a_free_tower: "A Death Eater needs a tower of his own.",
    not_in_hand: "That card is not in your hand.",
    not_held: "That object is not held.",
    not_there: "That object is not on your way.",
    two_objects_a_turn: "You may pick up two objects a turn.",
    six_objects: "You may hold six objects: leave one in exchange.",
    needless_swap: "You have room, so you leave nothing.",
    no_token: "You have no token for that trip.",
    wrong_square: "That cannot be done on this square.",
    wrong_target: "That cannot be aimed there.",
    not_your_mission: "That is not one of your missions.",
    objects_missing: "You do not have the mission’s objects yet.",
    cards_missing: "You do not have the mission’s cards yet.",
    team_missing: "Your whole team must be at the mission’s place.",
    nobody_to_wait_for: "There is nobody left to wait for.",
    needed_for_mission: "This mission needs that object.",
    immune: "This foe is immune to that card.",
    answer_first: "An attack is coming: answer it, or take it.",
    no_such_death_eater: "That Death Eater is not in the castle.",
    nothing_to_take: "There is no such thing to take.",
    must_choose: "Choose your prize.",
  },
  {
    pupil_taken: "Quelqu'un joue déjà cet élève.",
    not_a_free_tower: "Il faut une tour libre à chaque Mangemort.",
    not_in_hand: "Cette carte n'est pas dans votre main.",
    not_held: "Cet objet n'est pas disponible.",
    not_there: "Cet objet n'est pas sur votre chemin.",
    two_objects_a_turn: "Vous pouvez ramasser deux objets par tour.",
    six_objects: "Vous portez six objets au plus : laissez-en un en échange.",
    needless_swap: "Vous avez de la place, donc rien à laisser.",
    no_token: "Vous n'avez pas de jeton pour ce voyage.",
    wrong_square: "Ce n'est pas possible sur cette case.",
    wrong_target: "Cette cible n'est pas permise.",
    not_your_mission: "Ce n'est pas l'une de vos missions.",
    objects_missing: "Il vous manque des objets de la mission.",
    cards_missing: "Il vous manque des cartes de la mission.",
    team_missing: "Toute l'équipe doit être sur le lieu de la mission.",
    nobody_to_wait_for: "Il n'y a plus personne à attendre.",
    needed_for_mission: "La mission a besoin de cet objet.",
    immune: "Cet adversaire est immunisé contre cette carte.",
    answer_first: "Une attaque arrive : répondez-y, ou encaissez-la.",
    no_such_death_eater: "Ce Mangemort n'est pas dans le château.",
    nothing_to_take: "Il n'y a rien de tel à prendre.",
    must_choose: "Choisissez votre butin.",
  },
);

export function refusal(reason: Reason): string {
  return { ...MATCH_REFUSALS.value, ...CORE_REFUSALS.value, ...REFUSALS.value }[reason];
}
