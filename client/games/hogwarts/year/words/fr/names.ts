import type english from "../en/names.ts";

export default {
  names: { foe: "L'adversaire", home: "L'équipe qui reçoit", away: "L'équipe invitée" },
} satisfies typeof english;
