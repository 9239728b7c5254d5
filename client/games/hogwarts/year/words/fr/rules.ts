import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { LATE_SEAT_POINTS, SHORT_TEAM_POINTS } from "#shared/games/hogwarts/year/head-start.ts";
import { LENIENT_LIFE, LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type english from "../en/rules.ts";

export default {
  kindNames: { tower: "Tour", classroom: "Salle de cours", "common-room": "Salle commune" },

  rulesText: {
    goal: {
      title: "Gagnez la Coupe des Quatre Maisons",
      text: [
        "Vous êtes élève à Poudlard. Les points viennent des missions secrètes (40 à 300), du Quidditch (40), des examens (5 à 20) et des cartes Action.",
        "Vous partez avec cinq missions (trois à plus de six joueurs), les cartes de votre fiche, un Portoloin et de la poudre de cheminette. Chaque élève a un talent de déplacement et un talent de combat.",
      ],
    },
    moving: {
      title: "Votre tour",
      text: [
        "Lancez deux dés et avancez d'autant, sans demi-tour. Toutes les cases d'arrivée s'allument : touchez-en une pour voir le chemin, puis encore pour y aller.",
      ],
      points: [
        "Vous pouvez vous arrêter en chemin sur un lieu nommé ou une tour. La case d'arrivée produit son effet.",
        "En chemin, ramassez deux objets au plus. Vous en portez six : au-delà, vous échangez.",
        "Un joueur sur votre chemin vous arrête, et vous combattez. Vous ne combattez plus ce rival pendant deux manches.",
        "Les deux bouts d'un passage secret portent la même lettre. Le passage C coûte un pas, les autres sont gratuits.",
        "Depuis une tour, la poudre de cheminette offre un aller-retour vers un lieu lointain. Pour le cimetière, il faut un Portoloin, depuis le terrain de Quidditch.",
        "Accio, Alohomora et Oubliette se jouent avant de lancer les dés.",
      ],
    },
    missions: {
      title: "Les missions",
      text: [
        "Réunissez les objets de la mission (cerclés de rouge sur la carte), arrêtez-vous sur son lieu (le fanion rouge) et battez son adversaire. Touchez une mission pour voir ce qui lui manque. Quand il ne manque rien, un repère rouge au bord de la carte montre le chemin.",
        "Si vous gagnez, marquez ses points et replacez ses objets dans des lieux lointains. Si vous perdez ou fuyez, allez au Chaudron Baveur avec 6 PV : vos sortilèges et potions sont perdus, pas vos objets ni vos jetons.",
      ],
    },
    fights: {
      title: "Les combats",
      text: [
        "À votre tour, attaquez avec une carte d'attaque ou vos dés : chaque dé qui atteint la résistance adverse retire 1 PV. Contre l'adversaire d'une mission ou d'un Duel, vous pouvez d'abord jouer une carte de défense.",
      ],
      points: [
        "L'adversaire d'une mission ou d'un Duel frappe à chacune de vos attaques, même en tombant : il faut rester debout. Vous avez droit à cinq cartes en premier cycle, à trois en mode majeur.",
        "Un Duel gagné fait piocher un sortilège, une potion et un livre. Si vous tombez à 1 PV, défaussez trois cartes.",
        "Contre un joueur en premier cycle, chacun lance un dé, sans carte. Qui perd deux lancers cède un objet, un jeton ou une carte, au choix du gagnant.",
        "Contre un joueur en mode majeur, attaquez tour à tour, avec un sortilège et une potion au plus. Qui tombe à 1 PV cède deux objets, deux cartes ou un jeton.",
      ],
    },
    adult: {
      title: "Le mode sorcier majeur",
      points: [
        "Une mission demande aussi des sortilèges et des potions. Ils sont dépensés quand elle commence, et se jouent en plus de la limite.",
        "Il faut avoir joué un match de Quidditch pour finir l'année.",
        "Six Mangemorts gardent des tours et arrêtent qui passe. En battre un vaut 20 points ; perdre coûte autant qu'une mission manquée.",
        "Avec les dés d'esquive, un joueur lance un dé par touche : 1 ou 2 lui coûte 2 PV, 3 à 5 lui en coûte 1, et 6 en coûte 1 à l'attaquant.",
      ],
    },
    teams: {
      title: "En équipe ou en solo",
      points: [
        "Les coéquipiers partagent missions et points, voient leurs cartes, mettent objets et cartes en commun, et ne s'affrontent jamais. Les équipes jouent en mode majeur.",
        "Toute l'équipe doit être sur le lieu d'une mission. Les premiers arrivés attendent, même au loin, ou renoncent à attendre.",
        "Les PV de l'adversaire sont multipliés par la taille de l'équipe. Chacun attaque à son tour, subit sa riposte et a droit à deux cartes. Il suffit qu'un seul reste debout.",
        "En solo, il n'y a pas de Mangemorts, vous avez droit à deux cartes par combat de mission, et à 0 PV l'année est perdue. Ce navigateur garde votre record, en manches.",
      ],
    },
    rulings: {
      title: "Précisions",
      points: [
        "Les élèves, cartes Duel comprises, ne font jamais descendre sous 1 PV. En mode majeur, qui commence à 1 PV perd à la première touche.",
        "Un objet spécial sert une fois, pour son pouvoir ou pour une mission, puis retourne au Chemin de Traverse.",
        "Qui n'a plus de mission en pioche une autre. Les points ne descendent jamais sous 0.",
        "Sans rival à défier au Quidditch, le jeu dirige l'autre équipe.",
        "Le plan, les fiches, les missions et les cartes sont de notre invention, hormis ce que le livret en dit.",
      ],
    },
    cards: {
      title: "Les cartes",
      label: "Afficher",
      decks: {
        mission: "Missions",
        spell: "Sortilèges",
        potion: "Potions",
        book: "Livres",
        action: "Actions",
        event: "Événements",
        duel: "Duels",
        object: "Objets",
        sheet: "Fiches",
      },
    },
  },

  readings: {
    close: {
      moving: ["On se croise aussi sur la case départ, une fois qu'on l'a quittée."],
      fights: [
        "Une carte de défense peut répondre à une attaque : un bouclier l'annule, un soin agit avant la blessure. Elle compte dans votre limite. Contre l'adversaire d'une mission ou d'un Duel, on vous le propose quand un coup vous ferait tomber.",
        "Contre un joueur ou un Mangemort, c'est les dés ou une carte : toute carte jouée à votre tour remplace votre lancer.",
      ],
      adult: ["Votre premier rival à droite choisit le Mangemort que vous affrontez."],
      teams: ["Chaque équipier reçoit des missions, que l'équipe met en commun."],
    },
    loose: {
      moving: ["On ne se bat pas sur la case départ."],
      fights: [
        "Contre un joueur ou un Mangemort aussi, une carte de défense peut précéder votre attaque.",
      ],
      adult: [],
      teams: ["Une équipe reçoit une seule main de missions."],
    },
  },

  tableRules: {
    end: (missions, points) =>
      fr`L'année finit quand quelqu'un a ${count(missions, "mission")} et plus de ${points} points. Le plus haut score gagne ; une égalité se partage.`,
    house: "Règles maison",
    note: "Elles ne sont pas dans le livret. « Comme dans le livret » se joue sans elles.",
    evenChances: ({ length }) =>
      fr`Chances égales : la dernière manche se joue jusqu'au bout. La quatrième place part avec ${LATE_SEAT_POINTS} points, et chaque suivante avec ${LATE_SEAT_POINTS} de plus. Une équipe à qui il manque un joueur part avec ${SHORT_TEAM_POINTS[length]} points.`,
    lifeLimit: `Les cases et les événements ne vous mènent jamais au-delà de ${LIFE_LIMIT} PV. Ce que vous jouez en combat le peut.`,
    lenient: `Combats cléments : vous partez avec ${LENIENT_LIFE} PV de plus, et en avez ${LENIENT_LIFE} de plus après une défaite. Perdre une mission, un Duel ou contre un Mangemort ne vous coûte aucune carte.`,
  },
} satisfies typeof english;
