import { text } from "../client/i18n";
import type { Data, Generation } from "../world/data";
import { isPlain, mergeObject } from "../world/objects";

type Kind = "scene" | "actor" | "item" | "other";

const SMALLEST_GRID_PIXELS = 20;

/** A file cut down to its geometry has lost its tokens' actors. They were creatures all the same. */
const MISSING_ACTOR_ID = "MissingActor0000";

/** The reason that a file was turned down, in words for the user. */
export class FileRefusal extends Error {
  constructor(reason: string, data: Data = {}) {
    super(text(`Files.${reason}`, data));
  }
}

function kindOf(data: Data): Kind {
  if ("walls" in data || ("width" in data && "grid" in data)) return "scene";
  if (typeof data.type !== "string" || !isPlain(data.system ?? data.data)) return "other";
  return ["items", "prototypeToken", "token"].some((key) => key in data) ? "actor" : "item";
}

function parse(fileText: string, wanted: Kind): Data {
  const json = fileText.normalize();
  if (!json.trim()) throw new FileRefusal("Empty");
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new FileRefusal("NotJson", { detail: (error as Error).message });
  }
  const kind = isPlain(data) ? kindOf(data) : "other";
  if (kind === wanted) return data as Data;
  if (kind === "other") throw new FileRefusal(`Not.${wanted}`);
  throw new FileRefusal("WrongKind", { found: text(`Files.Kind.${kind}`), wanted: text(`Files.Kind.${wanted}`) });
}

function listIn(data: Data, field: string): Data[] {
  const list = data[field] ?? [];
  if (!Array.isArray(list)) throw new FileRefusal("NotList", { field });
  return list.filter(isPlain);
}

function requireAtLeast(least: number, field: string, value: unknown): void {
  if (value === undefined || (Number.isFinite(value) && (value as number) >= least)) return;
  throw new FileRefusal("BadNumber", { field, least, value: JSON.stringify(value) });
}

function defined(data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined));
}

/** Before v10, a token's senses and light were flat fields. */
function migrateToken(token: Data): Data {
  const { vision, sightAngle, dimLight, brightLight } = token;
  const old = {
    "sight.enabled": vision,
    "sight.angle": sightAngle || undefined,
    "light.dim": dimLight,
    "light.bright": brightLight,
  };
  return mergeObject(mergeObject({}, defined(old)), token);
}

/** On v14, a wall with Wall Height flags goes on the levels that its height overlaps, as Levels migrates it. */
function onLevels(wall: Data, levels: Data[]): Data {
  type Range = { bottom?: number | null; top?: number | null } | undefined;
  const height = (wall.flags as Data | undefined)?.["wall-height"] as Range;
  const overlaps = (range: Range): boolean =>
    (height?.bottom ?? -Infinity) < (range?.top ?? Infinity) &&
    (height?.top ?? Infinity) > (range?.bottom ?? -Infinity);
  if (!height || wall.levels) return wall;
  return { ...wall, levels: levels.filter(({ elevation }) => overlaps(elevation as Range)).map(({ _id }) => _id) };
}

/** Scene data from the text of a file that Foundry exported. Malformed walls are kept, for the module to meet. */
export function readScene(fileText: string, generation: Generation = 13): Data {
  const data = parse(fileText, "scene");
  // Before v10, the grid was four flat fields.
  const flat = { size: data.grid, type: data.gridType, distance: data.gridDistance, units: data.gridUnits };
  const grid = defined(isPlain(data.grid) ? data.grid : flat);
  requireAtLeast(1, "width", data.width);
  requireAtLeast(1, "height", data.height);
  requireAtLeast(0, "padding", data.padding);
  requireAtLeast(SMALLEST_GRID_PIXELS, "grid.size", grid.size);
  requireAtLeast(0.001, "grid.distance", grid.distance);
  const levels = generation >= 14 ? listIn(data, "levels") : [];
  return {
    ...data,
    name: String(data.name || text("Files.Unnamed")),
    grid,
    active: false,
    background: {},
    walls: listIn(data, "walls").map((wall) => (levels.length > 0 ? onLevels(wall, levels) : wall)),
    regions: listIn(data, "regions"),
    lights: listIn(data, "lights"),
    tokens: listIn(data, "tokens").map((token) => ({ actorId: MISSING_ACTOR_ID, ...migrateToken(token) })),
  };
}

/** Actor data from the text of a file that Foundry exported. Before v10, `system` was `data`. */
export function readActor(fileText: string): Data {
  const withSystem = ({ data, ...rest }: Data): Data => ({ ...rest, system: rest.system ?? data });
  const { token, ...actor } = withSystem(parse(fileText, "actor"));
  const prototype = actor.prototypeToken ?? token;
  return {
    ...actor,
    name: String(actor.name || text("Files.Unnamed")),
    items: listIn(actor, "items").map(withSystem),
    prototypeToken: migrateToken(isPlain(prototype) ? prototype : {}),
  };
}
