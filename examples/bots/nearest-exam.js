// Le Maître des sorts, without a thought for the next turn: the fewest steps that end in an exam,
// with the cheapest card that the six spells lack, and for honours whenever they happen to be on offer.
// Usage: tablee simulate spell-master --preset standard --bots examples/bots/nearest-exam.js,normal

/** The spells that cost 1 year, 2 years, and so on. */
const BY_PRICE = [
  "lumos nox alohomora reparo flipendo spongify periculum",
  "wingardium-leviosa colloportus incendio diffindo rictusempra furnunculus mucus-ad-nauseam",
  "tarantallegra locomotor-mortis petrificus-totalus densaugeo colloshoo avis",
  "accio expelliarmus riddikulus engorgio sonorus steleus",
  "protego impedimenta silencio episkey serpensortia anteoculatia",
  "stupefy aguamenti reducto oppugno calvorio",
  "levicorpus glacius mimblewimble",
  "confringo salvio-hexia homenum-revelio muffliato incarcerous evanesco langlock",
  "obliviate portus geminio meteolojinx-recanto ducklifors melofors prior-incanto",
  "expecto-patronum legilimens imperio sectumsempra piertotum-locomotor vulnera-sanentur",
].map((names) => names.split(" "));
const TIERS = [
  { tier: "beginner", rounds: [1, 4], years: [1, 3] },
  { tier: "intermediate", rounds: [4, 7], years: [4, 7] },
  { tier: "advanced", rounds: [6, 9], years: [8, 10] },
];

// The hall is four like quarters of nine squares, round a centre.
const CENTRE = 36;
const YEARS = [0, 2, 1, 0, 0, 1, 0, 0, 3];
const LEADS_TO = [[2, 3], [2, 5], [6], [4, 6], [7, 10], [6, 8], [7], [14, 17], []];
const LINES = [0, 9, 18, 27].flatMap((first) => [
  ...LEADS_TO.flatMap((ends, from) => ends.map((to) => [first + from, (first + to) % CENTRE])),
  [first + 8, CENTRE],
]);
const LINKS = Array.from({ length: CENTRE + 1 }, (_, square) =>
  LINES.filter((line) => line.includes(square)).map(([from, to]) => (from === square ? to : from)),
);

export const priceOf = (spell) => BY_PRICE.findIndex((spells) => spells.includes(spell)) + 1;
const isHouse = (square) => square !== CENTRE && square % 9 === 0;
const isDesk = (square) => square % 9 === 4 || square % 9 === 7;
const within = (value, [least, most]) => least <= value && value <= most;
const tierOf = (spell) => TIERS.find(({ years }) => within(priceOf(spell), years));

function openTiers({ wizards, you, round }) {
  const sat = Math.min(wizards[you].level === "adult" ? round + 1 : round, 9);
  return TIERS.filter(({ rounds }) => within(sat, rounds));
}

/** The years of the cheapest card that could be sat this turn, or Infinity. */
function cheapest(view) {
  const isOpen = (price) => openTiers(view).some(({ years }) => within(price, years));
  return Math.min(...view.hand.map(priceOf).filter(isOpen));
}

/** Every walk that is left, the shortest first. */
function walks(view) {
  const { trail, years } = view.wizards[view.you];
  const price = cheapest(view);
  const unseen = openTiers(view)[0].years[1];
  const found = [{ squares: trail, years, price }];
  for (const walk of found) {
    if (walk.squares.length > 7) break;
    for (const square of LINKS[walk.squares.at(-1)]) {
      if (walk.squares.includes(square)) continue;
      found.push({
        squares: [...walk.squares, square],
        years: walk.years + YEARS[square % 9],
        price: isHouse(square) ? Math.min(walk.price, unseen) : walk.price,
      });
    }
  }
  return found;
}

export default (view, { moves, bot }) => {
  if (view.phase.type === "draw" && cheapest(view) === Infinity) {
    const stocked = openTiers(view).find(({ tier }) => view.pileSizes[tier] > 0);
    return moves.find(({ tier }) => tier === stocked?.tier) ?? bot("normal");
  }
  if (view.phase.type !== "walk") return bot("normal");

  const { validated } = view.wizards[view.you];
  const sealed = (spell) => validated.filter((each) => tierOf(each) === tierOf(spell)).length >= 2;
  const cost = ({ spell, honours }) =>
    priceOf(spell) + (sealed(spell) ? 10 : 0) + (honours ? 0 : 20);
  const [exam] = moves.filter(({ type }) => type === "handIn").sort((a, b) => cost(a) - cost(b));
  if (exam) return exam;
  const nearest = walks(view).find(
    ({ squares, years, price }) => isDesk(squares.at(-1)) && years >= price,
  );
  // With no exam within reach, the plan has nothing to say.
  if (!nearest) return bot("normal");
  return { type: "walk", path: [nearest.squares[view.wizards[view.you].trail.length]] };
};
