import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { type Face, tokenFace } from "../core/faces.ts";
import { phrase } from "../core/names.ts";
import { facesWords } from "./words/faces.ts";

const POWERS = facesWords.of("powers");
const plainObject = facesWords.of("plainObject");

export function objectFace(object: ObjectId): Face {
  const { power } = OBJECTS[object];
  return tokenFace(object, power ? phrase(POWERS.value, power) : plainObject.value);
}
