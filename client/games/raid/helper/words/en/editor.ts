import { RAIDS } from "../../editor/win-rates.tsx";

export default {
  editor: {
    title: "Boss editor",
    name: "Name",
    unnamed: "My Boss",
    type: "Type",
    attackName: (number: number) => `Name of attack ${number}`,
    cards: "Most cards a turn",
    share: "Fight it, share it",
    shareHint: "The link holds the whole Boss: nothing is stored anywhere.",
    link: "Link to this Boss",
    fight: "Fight this Boss",
    print: "Print its kit",
  },
  winRates: {
    title: "Win rate",
    team: "Ready-made team",
    itsLevel: "this team’s level",
    counting: "playing…",
    method: `How often sensible bots win with this team, over ${RAIDS} raids a level: good to about 5 points.`,
  },
};
