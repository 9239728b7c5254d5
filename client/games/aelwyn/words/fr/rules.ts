import { fr } from "#client/ui/typography.ts";
import type english from "../en/rules.ts";

export default {
  rules: {
    of: ({ corrected, traitor, cost, cracks, plaques }) => ({
      goal: {
        title: "Scellez la tour",
        text: [
          fr`Des esprits jaillissent d'un portail au sommet de la tour, et vous jouez ensemble contre eux. Ouvrez des coffres pour trouver les quatre rocs rouges, posez-en un sur chaque pilier noir : c'est gagné.`,
          "Vous perdez si les quatre piliers blancs tombent, ou si tous les héros non possédés sont à 0 point de vie.",
        ],
      },
      heroes: {
        title: "Les héros",
        text: [
          fr`Chaque héros a 9 points de vie et un dé à douze faces. La case marquée ×2 à sa couleur double son dé. Une case de la discipline qu'il ignore le met hors jeu pour le tour.`,
          "Avec un héros chacun, le premier joueur décide pour les absents, et les dés sur Mur remplacent un Mage absent.",
          corrected
            ? fr`Sans Soigneur, personne n'est réanimé ni désenvoûté, et chaque héros sur Soin se soigne lui-même.`
            : "Les dés sur Soin remplacent un Soigneur absent.",
        ],
      },
      tactics: {
        title: "1. Jouez votre dé",
        text: [
          fr`En partant du cube blanc, chaque héros lance son dé ou se repose. Sur 3 ou plus, posez le dé sur une case libre : elle dit à quoi servent ses points. Sur 1 ou 2, vous le jetez à l'aveugle.`,
        ],
        points: [
          fr`Un seul dé par case. Les dés du tour précédent gardent la leur jusqu'à ce qu'on les relance.`,
          "Jamais deux fois de suite la même case.",
          "Un héros hors jeu ne subit rien et regagne 1 point de vie.",
          corrected
            ? "Chacun peut se reposer, mais la vague arrive quand même."
            : "Il faut au moins un lancer par tour.",
          "Touchez une case, ou utilisez le bouton en forme de main, pour la montrer aux autres.",
        ],
      },
      throw: {
        title: fr`Le jet à l'aveugle`,
        text: [
          fr`Le dé est vraiment jeté à travers la tour, et compte la face sur laquelle il s'arrête.`,
        ],
        points: [
          fr`Il renverse un pilier blanc qu'il heurte, et déclenche le sort d'un pilier noir.`,
          fr`Un roc posé sur le pilier l'en empêche, mais un choc violent le renvoie dans la pioche. Ce pilier noir reste alors inoffensif jusqu'au tour suivant.`,
          fr`S'il touche une case libre en s'arrêtant, il y entre. Sinon le héros est en jeu, hors des cases.`,
          fr`S'il tombe de la tour, tout est remis en place et on le jette à nouveau.`,
        ],
      },
      attack: {
        title: "2. Affrontez la vague",
        text: [
          fr`Deux dés à dix faces donnent une vague de 0 à 99 esprits. Retirez-en les dés sur Combat et Distance. Le chiffre des dizaines de ce qui reste donne les dégâts de chaque héros en jeu : 78 donne 7. Sur la tour, chaque esprit lumineux vaut 1 dégât.`,
        ],
        points: [
          "Le Tank en subit la moitié, arrondie en dessous. Depuis Combat, il peut protéger un autre héros visé par ses flèches, qui ne subit rien.",
          fr`L'Archer sur Distance ne subit rien, et peut garder son tir pour le tour suivant.`,
          "Chaque mur absorbe 1 dégât, puis retourne au Mage.",
          "À 0 point de vie, un héros est KO et son dé ne compte plus.",
        ],
      },
      siege: {
        title: "Le siège (règle maison)",
        text: [
          fr`Chaque dégât d'une vague fissure aussi la tour, même si tous les héros se reposent. À ${String(cracks)} fissures, un pilier blanc tombe, et le compte repart avec le reste.`,
          fr`Un coffre coûte ${cost} points, contre 5 dans la règle d'origine. Partagez bien vos dés entre l'attaque et les coffres.`,
        ],
        points: [
          fr`Seule l'attaque évite les fissures. Les murs et le bouclier n'y font rien, et le Berserk n'en ajoute pas.`,
          fr`Un pilier coiffé d'un roc jaune tombe après les autres.`,
          "Sur la barre colorée, les rayures montrent les vagues qui feraient tomber un pilier.",
          "À plusieurs, la tour supporte plus de fissures, surtout à deux, où un traître joue la moitié des héros.",
        ],
      },
      healing: {
        title: "3. Soignez",
        text: [
          fr`Ajoutez le dé bleu, où qu'il soit, aux dés sur Soin. Si la case du Soigneur a des flèches, il répartit les points entre lui et les héros qu'elles visent. Sinon, chaque héros sur Soin se soigne avec son propre dé.`,
          "Seul le Soigneur réanime un héros, et il le peut depuis toute case. Lui-même à 0, il regagne 1 point de vie au tour suivant.",
        ],
      },
      chests: {
        title: "4. Ouvrez les coffres",
        text: [
          fr`Ajoutez le dé jaune, où qu'il soit, aux dés sur Coffre. Chaque tranche de ${cost} points ouvre un coffre, et le reste est perdu. Pour chaque coffre, le Voleur pioche un roc parmi ceux qui ne sont sur aucun pilier.`,
        ],
        points: [
          "Un roc rouge scelle un pilier noir.",
          "Un roc jaune protège un pilier blanc des jets de dé.",
          fr`Le roc noir jette un sort sur le tour suivant, sauf si le Voleur sacrifie un pilier blanc. Avec 4 piliers noirs ouverts, c'est le Silence ; avec 3, le Berserk ; avec 2, le Démon ; avec 1, la Possession. Puis il retourne dans la pioche.`,
        ],
      },
      walls: {
        title: "5. Élevez des murs",
        text: [
          fr`Chaque point sur Mur élève un mur, et il y en a neuf en tout. Le Mage les répartit en suivant ses flèches, comme le Soigneur. S'il n'en a pas, les bâtisseurs gardent les leurs. Un mur reste jusqu'à ce qu'il absorbe un dégât.`,
        ],
      },
      next: {
        title: "6. Le tour suivant",
        text: [
          fr`Le cube blanc passe au héros suivant. Avant tout lancer, certains dés gardent leur face :`,
        ],
        points: [
          "Un dé sur Téléportation rejoint la case libre de son choix.",
          fr`Le Moine, s'il y marque 10 ou plus, déplace aussi un autre dé.`,
          corrected
            ? "Un Archer qui a gardé son tir peut rester en place, puis tirer ou le garder encore."
            : "Un Archer qui a gardé son tir peut rester en place, et devra alors tirer.",
        ],
      },
      spells: { title: "Les sorts sombres", text: [fr`Un sort dure jusqu'à la fin du tour.`] },
      traitor: {
        title: "Le traître",
        text:
          traitor === "never"
            ? [
                fr`Règle maison : à cette table, la Possession ne prend personne, et il n'y a pas de traître.`,
              ]
            : [
                traitor === "likely"
                  ? fr`Règle maison : le tour 2 s'ouvre toujours sous la Possession, et les plaques sont tirées parmi ${plaques} au lieu de 12. L'une d'elles est bleue.`
                  : fr`La Possession distribue des plaques tirées parmi ${plaques}, dont une bleue.`,
                fr`Qui reçoit la plaque bleue devient traître en secret, et gagne seul si l'équipe perd avant le désenvoûtement. Un héros possédé ne descend jamais sous 1 point de vie, ce qui peut le trahir. Un seul héros est possédé à la fois, et jamais un héros seul.`,
                fr`Si son dé est en jeu, le Soigneur peut consacrer tous les soins du tour à désenvoûter un héros, à tort ou à raison. Regardez qui gaspille ses bons dés : les robots y veillent aussi.`,
                "En solitaire, le jeu prend ouvertement le contrôle du héros possédé. Le désenvoûtement reste entre vos mains.",
              ],
      },
      levels: {
        title: "Niveaux",
        text: [
          fr`La règle d'origine ne montre pas son plateau : ceux-ci sont les nôtres, comme les disciplines que les héros ignorent, sauf celle du Tank.`,
        ],
      },
    }),
  },
} satisfies typeof english;
