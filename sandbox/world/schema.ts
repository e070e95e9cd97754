import { COLLECTION_FIELDS, type Data, type DocumentName, type Generation, type Source } from "./data";
import { deepClone, isPlain, mergeObject, randomID } from "./objects";

export const DEFAULT_LEVEL_ID = "defaultLevel0000";

const lightData = { dim: 0, bright: 0, angle: 360, negative: false, priority: 0, darkness: { min: 0, max: 1 } };

const tokenTraits = {
  name: "",
  actorLink: false,
  width: 1,
  height: 1,
  rotation: 0,
  lockRotation: false,
  disposition: -1,
  movementAction: null,
  texture: { src: null, tint: "#ffffff" },
  sight: { enabled: false, range: 0, angle: 360, visionMode: "basic" },
  light: lightData,
};

// prettier-ignore
const FIELDS: Record<DocumentName, Data> = {
  User: { name: "", role: 1, character: null, color: "#c9593f" },
  Actor: { name: "", type: "base", img: null, system: {}, ownership: { default: 0 }, prototypeToken: { ...tokenTraits, flags: {} } },
  Item: { name: "", type: "base", img: null, system: {} },
  ActiveEffect: { name: "", type: "base", img: null, system: {}, statuses: [], disabled: false, duration: {}, origin: null, description: "" },
  Scene: {
    name: "", active: false, navigation: true, width: 4000, height: 3000, padding: 0.25, tokenVision: true, background: { src: null },
    grid: { type: 1, size: 100, distance: 5, units: "ft" },
    environment: { darknessLevel: 0, globalLight: { enabled: false, darkness: { min: 0, max: 1 } } },
  },
  Token: { ...tokenTraits, actorId: null, delta: { items: [], effects: [] }, x: 0, y: 0, elevation: 0, shape: 4, hidden: false, _regions: [] },
  Wall: {
    c: [0, 0, 0, 0], move: 20, sight: 20, sound: 20, light: 20, dir: 0, door: 0, ds: 0,
    threshold: { light: null, sight: null, sound: null, attenuation: false },
  },
  Region: { name: "", color: "#4f8fc0", shapes: [], elevation: { bottom: null, top: null } },
  RegionBehavior: { name: "", type: "base", system: {}, disabled: false },
  AmbientLight: { x: 0, y: 0, elevation: 0, rotation: 0, walls: true, vision: false, hidden: false, config: lightData },
  Level: { name: "", elevation: { bottom: 0, top: 20 }, visibility: { levels: [] }, sort: 0 },
  Combat: { scene: null, active: false, round: 0, turn: null },
  Combatant: { name: "", tokenId: null, sceneId: null, actorId: null, hidden: false, defeated: false, initiative: null, group: null },
  ChatMessage: {
    type: "base", system: {}, style: 0, author: null, timestamp: 0, content: "", flavor: "", whisper: [], blind: false, rolls: [], sound: null,
    speaker: { scene: null, actor: null, token: null, alias: "" },
  },
  Setting: { key: "", value: null, user: null },
};

/** Fields that v14 added. On v13 they read as undefined and writes to them are dropped. */
export const V14_FIELDS: Partial<Record<DocumentName, Data>> = {
  Token: { level: DEFAULT_LEVEL_ID, depth: 1 },
  Wall: { levels: [] },
  Region: { levels: [] },
  AmbientLight: { levels: [] },
};

export function fieldsOf(type: DocumentName, generation: Generation): Data {
  return { ...FIELDS[type], flags: {}, ...(generation >= 14 && V14_FIELDS[type]) };
}

export function embeddedTypes(type: DocumentName, generation: Generation): DocumentName[] {
  if (type === "Scene")
    return ["Token", "Wall", "Region", "AmbientLight", ...(generation >= 14 ? ["Level" as const] : [])];
  if (type === "Region") return ["RegionBehavior"];
  if (type === "Actor") return ["Item", "ActiveEffect"];
  if (type === "Item") return ["ActiveEffect"];
  return type === "Combat" ? ["Combatant"] : [];
}

/** A whole source from partial data: defaults filled in, unknown fields dropped, embedded documents too. */
export function completeSource(type: DocumentName, data: Data, generation: Generation): Source {
  const source: Source = { _id: typeof data._id === "string" ? data._id : randomID() };
  for (const [field, initial] of Object.entries(fieldsOf(type, generation))) {
    const given = data[field];
    if (isPlain(initial)) source[field] = isPlain(given) ? mergeObject(deepClone(initial), given) : deepClone(initial);
    else source[field] = deepClone(given === undefined ? initial : given);
  }
  for (const child of embeddedTypes(type, generation)) {
    const given = data[COLLECTION_FIELDS[child]];
    const children = Array.isArray(given) ? given.filter(isPlain) : [];
    if (child === "Level" && children.length === 0) children.push({ _id: DEFAULT_LEVEL_ID, name: "Level" });
    source[COLLECTION_FIELDS[child]] = children.map((inner) => completeSource(child, inner, generation));
  }
  if (type === "Scene" && generation >= 14) putTokensOnLevels(source);
  return source;
}

function putTokensOnLevels(scene: Source): void {
  const levelIds = (scene.levels as Source[]).map((level) => level._id);
  for (const token of scene.tokens as Source[]) {
    if (!levelIds.includes(token.level as string)) token.level = levelIds[0];
  }
}
