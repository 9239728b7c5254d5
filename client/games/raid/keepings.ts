import {
  byField,
  byId,
  byPlace,
  type Keepings,
  latest,
  type Merge,
  most,
} from "#client/net/merge.ts";
import { isRecord } from "#shared/engine/json.ts";
import { likeness } from "#shared/text/names.ts";

const nameOf = (child: unknown): string => likeness(isRecord(child) ? String(child.name) : "");
const idOf = (raid: unknown): unknown => isRecord(raid) && raid.id;

/** A card that was written down is not lost to a blank. */
const card: Merge = (_base, later, earlier) =>
  isRecord(later) && !later.text && !later.card ? earlier : later;
const known: Merge = (_base, later, earlier) => later ?? earlier;

const child = byField((field) => (field === "slots" ? byPlace(card) : known));
const nightRaid = byField(() => known);

export const keepings: Keepings = {
  "raid.campaign": most,
  "league.roster": byId(nameOf, child),
  "league.night.": byField((field) => (field === "raids" ? byId(idOf, nightRaid) : latest)),
  "league.plan": byField(() => latest),
  "league.teams": latest,
  // These speak of saves on this device, or are too large for a link.
  "raid.saved.": "file",
  "helper.": "file",
  "bossPicture.": "file",
};
