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
    shareHint: "The link holds the whole Boss but its picture. No server stores either.",
    mendFirst: (fields: string) => `To get the link, first correct ${fields}.`,
    link: "Link to this Boss",
    fight: "Fight this Boss",
    print: "Print its kit",
  },
  picture: {
    choose: "Choose a picture",
    change: "Change the picture",
    remove: "Remove the picture",
    hint: "The picture stays on this device and in the print kit. Other devices show our drawing.",
    unreadable: (file: string) =>
      `“${file}” is no picture that this browser can read. Choose a JPEG, PNG, WebP or GIF.`,
    notStored:
      "The picture could not be kept: this browser’s storage is full or blocked. Removing another Boss’s picture makes room.",
  },
  winRates: {
    title: "Win rate",
    team: "Ready-made team",
    itsLevel: "this team’s level",
    counting: "playing…",
    method: `How often sensible bots win with this team, over ${RAIDS} raids a level: good to about 5 points.`,
  },
};
