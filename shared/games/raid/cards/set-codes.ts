import { fold } from "./folding.ts";

/** The English and French codes, and the ids, that are all letters and so could pass for words. */
const KNOWN = new Set(
  `aif amj aor aq aqu ar asc asr bak bas basep bcr bkp bkt blk blw bog brs bru bs bst bus bwp cdl
cdr cec cel ces cg cin cl col cpa cre cri cru crz daa das dbd dch dcr ddc ddp deo det dex df dfu
doc dp dpi dpp dr dra drg dri drm drv drx ds dx eap eco edl em eme eob ep epl epo esd etd eti
evc evo evs ex exp exu fan fap fch fco ffi ffr flf fli flo fne fo fos fst ftp gas gdc gdp ge gen
gpl gri gro her hes hgs hgssp hif hl hp hs idd idr imp inc ind jtg ju jumbo jun kda kdl kss la
lbr lc ldl lev lm lor lot lou lta ltr lts luc lui ma man mcr md mdd mee meg mep mew mfb min
miscp msq mt nds ndt neg ngs np nre nvi nxd nym oar obf ofv ora orp paf pal par pbl pbw pdf pem
pfl pfu pgo phf pk pl pla plb plf pls por pos pr prc pre pri psm pxy rai ral rc rcl reg rem rfv
rg rm ro roc ros rr rs rup rvd sca scr sf sfa shf si sit sk slg sma smp sp ss ssh ssp sta stc
sts sui sum sv sve svi svp sw swshp tar tce tef tem tes teu tm tmy tpd tr tri twm ud uf ul unb
und unm upr vdm viv vol vsp vsu wht wp xy xya xyp zen zor`.split(/\s/),
);

/** The French code of the set 151 is the only one with no letter. */
const SHAPE = /^(?:(?=\d*[a-z])[a-z\d&]{2,5}(?:[-:][a-z]{1,4})?|151)$/i;
/** "MCD23", "E&B", "PR-SM" and "CRZ-GG" are no words. */
const NO_WORD = /[\d&]|^pr-|[-:](?:gg|tg|sv|cc|rc)$/i;
/** Ids that are too long for a code: "swsh12.5gg", "2023sv", "tk-sm-l". */
const LONG_ID =
  /^(?:(?:base|ecard|swsh|sv|sm|me|ex|cel|fut)\d[a-z\d.]*|20\d\d[a-z-]+|tk-[a-z-]+)$/i;
/** What follows a Pokémon's name on its card. Expedition's code, EX, gives way to it. */
const RANK = /^(?:ex|gx|vmax|vstar|break|turbo|prime|star|gl|fb|e4|lv|niv)$/i;
/** Codes that also end names, written as a name has them. */
const NAME_WORD = /^(?:Mew|Fan|Pal|Man|[Mm]uk)$/;
/** No name ends so: "Shining Mew" and "Mewtwo & Mew" go on. */
const UNFINISHED = /(?:^| )(?:shining|ancient|&|et|de|du|la|le|of|the|in|\S+'s)$/;

/**
 * Whether the word between a name and a number is a set, or the end of that name. A code that we
 * do not know, such as a new set's, must stand out by its capitals or come with no name.
 */
export function isSet(word: string, name: string): boolean {
  // Pokémon TCG Live gives basic Energy the set "Energy".
  if (/^energy$/i.test(word)) return /energ/.test(fold(name));
  if (LONG_ID.test(word)) return true;
  if (!SHAPE.test(word) || NAME_WORD.test(word) || (name !== "" && RANK.test(word))) return false;
  if (NO_WORD.test(word)) return true;
  const isKnown = KNOWN.has(word.toLowerCase());
  if (name === "") return isKnown || word.length <= 3;
  const standsOut = !/[a-z]/.test(word) && /[a-z]/.test(name);
  return standsOut || (isKnown && !UNFINISHED.test(fold(name)));
}

/** A code in capitals. What can only be an id stays in small letters. */
export function spellSet(word: string): string {
  if (/^energy$/i.test(word)) return "Energy";
  return SHAPE.test(word) ? word.toUpperCase() : word.toLowerCase();
}
