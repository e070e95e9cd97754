import { el } from "../apps/dom";
import { notifications } from "../apps/notifications";
import { canvas } from "../canvas/canvas";
import { collections } from "../client/collections";
import { text } from "../client/i18n";
import { session } from "../client/session";
import { Actor } from "../documents/actor";
import { Scene } from "../documents/scene";
import { ownedBy } from "../world/create-world";
import type { Data } from "../world/data";
import { PARTY, tokenFor } from "./actors";
import { FileRefusal, readActor, readScene } from "./exported-files";
import { freeSpaces } from "./free-spaces";
import { warnIfTooLarge } from "./saved-world";
import { leaveFor } from "./tour";

const CHARACTER_TYPES = ["character", "Player", "Adventurer"];

/** Notifications are HTML, and file names and contents are not to be trusted. */
function tell(level: "info" | "error", key: string, data: Data = {}): void {
  notifications[level](el("span", {}, text(key, data)).innerHTML);
}

async function placeTokens(actors: Data[]): Promise<void> {
  const { scene, level } = canvas;
  if (!scene) return;
  const spaces = freeSpaces(scene, level?.id, canvas.stage!.pivot, actors.length);
  const floor = level && {
    level: level.id,
    elevation: Number.isFinite(level.elevation.bottom) ? level.elevation.bottom : 0,
  };
  await scene.createEmbeddedDocuments(
    "Token",
    actors.map((actor, index) => tokenFor(actor, { ...spaces[index], ...floor })),
  );
  if (spaces[0]) canvas.pan(spaces[0]);
}

/** Adds whichever of the party are not on the viewed scene yet. */
export async function addParty(): Promise<void> {
  const missing = PARTY.filter(({ _id }) => !canvas.scene?.tokens.some(({ actorId }) => actorId === _id));
  if (missing.length === 0) return tell("info", "Files.PartyPresent");
  await placeTokens(missing.flatMap(({ _id }) => collections.actors.get(_id as string)?.toObject() ?? []));
}

/** Unlike `file.text()`, a FileReader honours a UTF-16 byte-order mark. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}

async function readOrRefuse(file: File, read: (fileText: string) => Data): Promise<Data | null> {
  try {
    return read(await textOf(file));
  } catch (error) {
    if (!(error instanceof FileRefusal || error instanceof DOMException)) throw error;
    tell("error", "Files.Refused", { file: file.name, reason: error.message });
    return null;
  }
}

export async function openScene(file: File): Promise<void> {
  const data = await readOrRefuse(file, (fileText) => readScene(fileText, session.world.generation));
  if (!data) return;
  const scene = (await Scene.create(data)) as Scene;
  await leaveFor(scene);
  tell("info", "Files.SceneOpened", { name: scene.name, walls: scene.walls.size, tokens: scene.tokens.size });
  warnIfTooLarge();
}

/** A player character goes to Player 1. */
export async function importActor(file: File): Promise<void> {
  const data = await readOrRefuse(file, readActor);
  if (!data) return;
  const isCharacter = CHARACTER_TYPES.includes(data.type as string);
  const ownership = isCharacter ? ownedBy("player1") : { default: 0 };
  const prototypeToken = {
    ...(data.prototypeToken as Data),
    name: data.name,
    ...(isCharacter && { actorLink: true, disposition: 1 }),
  };
  const actor = (await Actor.create({ ...data, ownership, prototypeToken })) as Actor;
  await placeTokens([actor.toObject()]);
  tell("info", "Files.ActorImported", { name: actor.name });
  warnIfTooLarge();
}
