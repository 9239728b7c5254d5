import { expect, test } from "vitest";
import { app } from "../../worker/api/app.ts";
import { newCaller } from "./kit.ts";

async function described() {
  const { body } = await newCaller().request("openapi.json");
  const operations = Object.entries(body.paths).flatMap(([path, { parameters: _, ...methods }]) =>
    Object.entries(methods).map(([method, { operationId }]) => ({
      route: `${method.toUpperCase()} ${path}`,
      operationId,
    })),
  );
  return { body, operations };
}

test("the OpenAPI document has the Worker's public routes, and no other", async () => {
  const served = app.routes
    .filter(({ method, path }) => method !== "ALL" && /^\/api\/(?!admin)/.test(path))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`);
  const { operations } = await described();
  expect(operations.map(({ route }) => route).sort()).toEqual([...new Set(served)].sort());
});

test("each operation has an id of its own", async () => {
  const ids = (await described()).operations.map(({ operationId }) => operationId);
  expect(ids).toEqual(ids.map(() => expect.stringMatching(/^[a-z][A-Za-z]+$/)));
  expect(new Set(ids).size).toBe(ids.length);
});

test("each reference leads to a schema, and a snapshot has the fields of its own", async () => {
  const { body } = await described();
  const references = [...JSON.stringify(body).matchAll(/"\$ref":"([^"]*)"/g)];
  expect(references).not.toEqual([]);
  for (const [, reference] of references) {
    expect(body.components.schemas).toHaveProperty([
      reference.replace("#/components/schemas/", ""),
    ]);
  }
  const snapshot = await (await newCaller().table()).see();
  expect(Object.keys(snapshot).sort()).toEqual(
    Object.keys(body.components.schemas.Snapshot.properties).sort(),
  );
});
