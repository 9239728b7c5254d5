import { translated } from "#client/ui/language.ts";
import type { SquareKind } from "#shared/games/hogwarts/core/map.ts";

/** The kinds of square that are named places, which the key names as a kind. */
export const KIND_NAMES = translated<Partial<Record<SquareKind, string>>>(
  { tower: "Tower", classroom: "Classroom", "common-room": "Common room" },
  { tower: "Tour", classroom: "Salle de cours", "common-room": "Salle commune" },
);

export const RULES_TEXT = translated(
  {
    goal: {
      title: "Win the House Cup",
      text: [
        "You are a pupil at Hogwarts. Points come from secret missions (40 to 300), Quidditch (40), exams (5 to 20) and Action cards.",
        "You start with five missions (three with over six players), the cards on your sheet, a Portkey and Floo powder. Each pupil has an ability for moving, and one for fighting.",
      ],
    },
    moving: {
      title: "Your turn",
      text: [
        "Roll two dice and walk that far, never turning back. Every square where you can stop is lit: tap one to see the way, and again to go.",
      ],
      points: [
        "You may stop early on any named place or tower. The square where you stop has its effect.",
        "On the way, pick up two objects at most. You hold six: beyond that, you swap.",
        "Another player on your way stops you, and you fight. You do not fight the same rival again for two rounds.",
        "The two ends of a secret passage bear the same letter. Passage C takes a step, and the others are free.",
        "From a tower, Floo powder takes you to a faraway place and back. The graveyard takes a Portkey, from the Quidditch pitch.",
        "Accio, Alohomora and Obliviate are played before you roll.",
      ],
    },
    missions: {
      title: "Missions",
      text: [
        "Gather the mission’s objects (ringed in red on the map), stop on its place (the red pennant), and beat its foe. Tap a mission to see what it still needs. Once it needs nothing, a red pin at the map’s edge shows the way.",
        "If you win, you score its points and put its objects back on faraway places. If you lose or flee, you go to the Leaky Cauldron with 6 life and lose your spells and potions, but keep your objects and tokens.",
      ],
    },
    fights: {
      title: "Fights",
      text: [
        "On your go, attack with an attack card or with your dice: each die that reaches the foe’s resistance takes 1 life. Against a mission’s foe or a Duel card, you may play one defence card first.",
      ],
      points: [
        "A mission’s foe or a Duel card strikes with each of your attacks, even as it falls: you must be left standing. You may play five cards in first cycle, and three in adult mode.",
        "Win a Duel, and draw a spell, a potion and a book. Fall to 1 life, and you discard three cards.",
        "Against a player in first cycle, roll one die each, with no cards. Whoever loses two rolls gives up an object, a token or a card, as the winner chooses.",
        "Against a player in adult mode, attack in turn, with one spell and one potion at most. Whoever falls to 1 life gives up two objects, two cards or a token.",
      ],
    },
    adult: {
      title: "Adult mode",
      points: [
        "A mission also asks for spells and potions. They are spent when it starts, and you may play them beyond the limit.",
        "You must have played a Quidditch match to end the year.",
        "Six Death Eaters guard towers, and stop whoever passes. Beating one is worth 20 points; losing costs what a failed mission does.",
        "With dodge dice, a player rolls a die for each hit: 1 or 2 costs 2 life, 3 to 5 costs 1, and 6 costs the attacker 1.",
      ],
    },
    teams: {
      title: "In teams, or alone",
      points: [
        "Teammates share missions and points, see each other’s cards, pool objects and cards, and never fight each other. Teams play by the adult rules.",
        "The whole team must be at a mission’s place. Those who arrive first wait, even far away, or give up waiting.",
        "The foe’s life is multiplied by the team’s size. Each attacks in turn, takes its strike and may play two cards. The mission is won if anyone is left standing.",
        "Alone, there are no Death Eaters, you may play two cards in a mission’s fight, and at 0 life the year is lost. This browser keeps your best result, in rounds.",
      ],
    },
    rulings: {
      title: "Rulings",
      points: [
        "Pupils, Duel cards among them, never take anyone below 1 life. In adult mode, a pupil who starts at 1 loses at the first hit.",
        "A special object serves once, for its power or for a mission, then goes back to Diagon Alley.",
        "A player with no mission left draws another. Points never fall below 0.",
        "With no rival to challenge at Quidditch, the game plays the other side.",
        "The map, the sheets, the missions and the cards are ours, save for the facts that the rulebook gives.",
      ],
    },
    cards: {
      title: "The cards",
      label: "Show",
      decks: {
        mission: "Missions",
        spell: "Spells",
        potion: "Potions",
        book: "Books",
        action: "Actions",
        event: "Events",
        duel: "Duels",
        object: "Objects",
        sheet: "Sheets",
      },
    },
  },
  {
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
);
