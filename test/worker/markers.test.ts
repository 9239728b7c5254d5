// A marker goes into every field that takes free text. At a listed table, no other key may get it.
import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import { BOSSES } from "#shared/games/raid/content/bosses.ts";
import { CARDS } from "#shared/games/raid/content/cards.ts";
import { GAMES } from "#shared/games/registry.ts";
import { commandSchema, newTableSchema } from "#shared/protocol/commands.ts";
import { signalSchema } from "#shared/protocol/messages.ts";
import { jsonSchemaOf } from "../../worker/api/json-schema.ts";
import { follow, newDirectCaller, newKey } from "./kit.ts";

const MARKER = "zqmarker";
const NAMED = { name: { en: MARKER, fr: MARKER } };

/** Valid values with the marker inside, for the fields where the marker alone is no value. */
const CARRIERS = {
  "raid options boss": { ...BOSSES.drednaw, ...NAMED },
  "raid options pairNames": ["", MARKER],
  "raid pick cards": [{ ...CARDS.thievul, ...NAMED }, "drednaw"],
  "harmone options set": { ...HOUSE_SET, ...NAMED },
  "harmone options starters": [MARKER, MARKER],
  "harmone deck cards": [MARKER],
};

const branchesOf = (schema) => (schema.oneOf ?? schema.anyOf)?.flatMap(branchesOf) ?? [schema];

function takesText(schema) {
  return branchesOf(schema).some((branch) => {
    if (branch.enum || "const" in branch) return false;
    if (branch.type === "string" || branch.type === undefined) return true;
    const { items, prefixItems = [], properties = {}, propertyNames } = branch;
    return [items, propertyNames, ...prefixItems, ...Object.values(properties)].some(
      (part) => part && takesText(part),
    );
  });
}

/** Each field of a schema that takes free text anywhere inside it, with its branch's `type`. */
function textFields(schema) {
  return branchesOf(jsonSchemaOf(schema)).flatMap(({ properties = {} }) =>
    Object.keys(properties)
      .filter((field) => takesText(properties[field]))
      .map((field) => ({ type: properties.type?.const, field })),
  );
}

/** A table whose host writes, while another player and a spectator keep all that they are sent. */
async function watched(request) {
  const table = await newDirectCaller().table({ seats: 2, ...request });
  const guest = newKey();
  const reader = newDirectCaller().known(table.id, [guest]);
  await reader.must(guest, { type: "sit", seat: 1, name: "Guest" });
  table.keys = [table.host, guest];
  const sockets = [await follow(table.id, { key: guest }), await follow(table.id)];
  const look = async () => {
    const { seq, status } = await reader.see(guest);
    await reader.caller.request("lobby");
    const headers = { "CF-Connecting-IP": guest };
    const record = await reader.caller.request(`tables/${table.id}/record`, { headers });
    expect(record.status).toBe(status === "finished" ? 200 : 409);
    await Promise.all(sockets.map((socket) => socket.reach(seq)));
  };
  const reached = async () => {
    await look();
    const late = await follow(table.id, { since: 0 });
    const messages = [...sockets, late].map((socket) => socket.messages);
    return JSON.stringify([reader.caller.heard, messages]).includes(MARKER);
  };
  return { table, look, reached };
}

const PLAIN = {
  sit: { name: "Host" },
  move: { n: 0 },
  remove: { seat: 15 },
  chat: { text: "hello" },
  say: { phrase: "hello" },
  answerUndo: { accept: true },
  lock: { locked: false },
  report: { reason: "other" },
};

async function reachesOthers({ type, field }, listed) {
  const { table, look, reached } = await watched({ game: "quidditch", listed });
  const marked = {
    type,
    ...PLAIN[type],
    [field]: field === "options" ? { [MARKER]: MARKER } : MARKER,
  };
  const send = (command) => table.send(table.host, command);
  // It is sent before the start, in play and after the end, since each command has its own time.
  for (const next of [{ type: "start" }, { type: "resign" }, null]) {
    await send(marked);
    await send({ type: "sit", name: "Host" });
    await look();
    if (next) await send(next);
    await send({ type: "say", phrase: "hello" });
  }
  return reached();
}

// Erasing would leave nothing to look at, and all that it takes is a nonce.
const commandFields = textFields(commandSchema).filter(({ type }) => type !== "erase");

test.each(commandFields)("the $field of $type reaches no stranger", async (place) => {
  expect(await reachesOthers(place, true)).toBe(false);
});

test.each([
  { type: "sit", field: "name" },
  { type: "sit", field: "salt" },
  { type: "chat", field: "text" },
  { type: "rematch", field: "table" },
])("at a private table, the $field of $type is seen to pass", async (place) => {
  expect(commandFields).toContainEqual(place);
  expect(await reachesOthers(place, false)).toBe(true);
});

test.each(textFields(newTableSchema))(
  "a new table's $field reaches no stranger",
  async ({ field }) => {
    const made = await watched({ listed: true, [field]: MARKER }).catch((error) => error);
    if (made instanceof Error) expect(made.message).toMatch(/^(game|options|listed):/);
    else expect(await made.reached()).toBe(false);
  },
);

test.each(textFields(signalSchema))(
  "a signal's $field passes among friends only",
  async ({ field }) => {
    for (const listed of [true, false]) {
      const { table, reached } = await watched({ game: "aelwyn", listed });
      const socket = await follow(table.id, { key: table.host });
      await socket.command({ type: "sit", name: "Host" });
      socket.write({ type: "signal", kind: "point", data: 0, [field]: MARKER });
      await socket.command({ type: "say", phrase: "hello" });
      expect(await reached()).toBe(!listed);
    }
  },
);

const ofGames = (schemaOf) =>
  [...GAMES.values()].flatMap((game) =>
    textFields(schemaOf(game)).map((place) => ({ id: game.id, ...place })),
  );

test.each(ofGames(({ options }) => options))(
  "the option $field of $id reaches no stranger",
  async ({ id, field }) => {
    const carrier = CARRIERS[`${id} options ${field}`];
    expect(JSON.stringify(carrier)).toContain(MARKER);
    const options = { [field]: carrier };
    await expect(watched({ game: id, listed: true, options })).rejects.toThrow();
    const { table, reached } = await watched({ game: id, listed: true });
    await table.send(table.host, { type: "configure", options });
    expect(await reached()).toBe(false);
  },
);

/** Plays until a seat has a move of this type, and sends it with the marker in its field. */
async function moveReachesOthers({ id, type, field }, listed) {
  const game = GAMES.get(id);
  const options = { ...optionsOf(game), ...(id === "harmone" && { starters: null }) };
  const { table, reached } = await watched({ game: id, listed, options });
  await table.must(table.host, { type: "sit", name: "Host" });
  await table.must(table.host, { type: "start" });
  const chance = seeded(`marker ${type}`);
  // A whole deck is an open-ended move, offered where a starter deck is.
  const offered = type === "deck" ? "starter" : type;
  for (let moves = 0; moves < 3000; moves++) {
    let found = null;
    const next = await table.nextMove((listedMoves, view) => {
      found = listedMoves.find((move) => move.type === offered);
      return game.bot(view, "random", chance);
    });
    if (!next) return moveReachesOthers({ id, type, field }, listed);
    const [key, command] = next;
    if (found && key === table.host) {
      const value = CARRIERS[`${id} ${type} ${field}`] ?? MARKER;
      await table.send(key, {
        ...command,
        move: { ...(type === offered && found), type, [field]: value },
      });
      await table.play(4);
      for (const each of table.keys) await table.send(each, { type: "resign" });
      return reached();
    }
    await table.must(key, command);
  }
  throw new Error(`No seat was offered ${type}`);
}

test.each(ofGames(({ move }) => move))(
  "the $field of $id's $type reaches no stranger",
  async (place) => {
    expect(await moveReachesOthers(place, true)).toBe(false);
  },
);

test.each([
  { id: "raid", type: "pick", field: "cards" },
  { id: "spell-master", type: "answer", field: "formula" },
])("at a private table, the $field of $id's $type is seen to pass", async (place) => {
  expect(ofGames(({ move }) => move)).toContainEqual(place);
  expect(await moveReachesOthers(place, false)).toBe(true);
});
