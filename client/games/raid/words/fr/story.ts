import { fr } from "#client/ui/typography.ts";
import type english from "../en/story.ts";

export default {
  story: {
    unknown: (pair) => `Un Pokémon ${pair.owner}`,
    picked: (pair, cards) => `${pair.subject} choisit ${cards}.`,
    warned: (total) => fr`L'équipe ne totalise que ${total} : la victoire sera difficile.`,
    began: (boss, level) => fr`${boss} apparaît, au niveau ${level} !`,
    round: (round) => fr`Tour ${round} : aux joueurs.`,
    announced: (boss, ploy, text) => fr`Ruse de ${boss} : ${ploy}. ${text}`,
    unleashed: (boss, ploy) => fr`${boss} : ${ploy} !`,
    staggered: (boss) => fr`${boss} chancelle : son élan est brisé !`,
    switched: (who) => `${who} passe sur le Poste Actif.`,
    uses: (who, what) => `${who} utilise ${what}.`,
    attacks: (pair) => `${pair.subject} attaque.`,
    totalled: (pairs) => `${pairs} attaquent, avec un seul total.`,
    passed: (pair) => `${pair.subject} ne peut pas attaquer.`,
    flipped: (sides) => fr`Pile ou face : ${sides}.`,
    failed: "L'attaque ne fait rien.",
    bossDamaged: (boss, amount, left) =>
      fr`${boss} subit ${amount} dégâts : il lui reste ${left} PV.`,
    damaged: (who, amount) => `${who} subit ${amount} dégâts.`,
    healed: (who, amount) => `${who} est soigné de ${amount}.`,
    marked: (who, mark) => fr`${who} : ${mark}.`,
    withstood: {
      dodge: (who) => `${who} esquive.`,
      sturdy: (who) => `${who} tient bon.`,
      protection: (who) => `${who} ne subit aucun dégât.`,
    },
    knockedOut: (who, count) => `${who} est mis K.O. Cela fait ${count} sur 4.`,
    cheered: (who, cry, text) => fr`${who} encourage : « ${cry} » ${text}`,
    doubled: (pair) => `${pair.subject} infligera le double de dégâts.`,
    revived: (who) => `${who} revient, indemne.`,
    bossTurn: (boss) => fr`C'est à ${boss} de jouer.`,
    bossAttacked: (boss, attack, pair, damage) =>
      `${boss} utilise ${attack} (${damage}) sur ${pair.object}.`,
    replaced: (pair) =>
      fr`Une carte vise le Pokémon ${pair.owner}, qui est K.O. : elle est remplacée.`,
    reshuffled: {
      boss: "Le deck du Boss est remélangé.",
      cheer: "Les Encouragements sont remélangés.",
    },
    corrected: "L'hôte corrige un chiffre.",
  },
} satisfies typeof english;
