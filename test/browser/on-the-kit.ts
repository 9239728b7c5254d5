import { readdirSync, readFileSync } from "node:fs";

export const ON_THE_KIT = readdirSync("client/games", { recursive: true })
  .filter((file) => /(^|\/)index\.tsx?$/.test(file))
  .filter((file) => /^ {2}beats\b/m.test(readFileSync(`client/games/${file}`, "utf8")))
  .map((file) => file.split("/").at(-2).replace("year", "hogwarts"));
