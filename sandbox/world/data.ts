export type Data = Record<string, unknown>;
export type Generation = 13 | 14;

/** A document as it is stored and sent. */
export interface Source extends Data {
  _id: string;
}

/** The field that holds each kind of document, in the world or in its parent. */
export const COLLECTION_FIELDS = {
  User: "users",
  Actor: "actors",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  Setting: "settings",
  Token: "tokens",
  Wall: "walls",
  Region: "regions",
  RegionBehavior: "behaviors",
  AmbientLight: "lights",
  Level: "levels",
  Item: "items",
  ActiveEffect: "effects",
  Combatant: "combatants",
} as const;

export type DocumentName = keyof typeof COLLECTION_FIELDS;

/** Everything that outlives a client. It is plain JSON. */
export interface World {
  generation: Generation;
  system: string;
  paused: boolean;
  users: Source[];
  actors: Source[];
  scenes: Source[];
  combats: Source[];
  messages: Source[];
  settings: Source[];
}

/** One write: whole documents to create, differences to merge, or ids to delete. */
export interface Operation {
  action: "create" | "update" | "delete";
  type: DocumentName;
  parentUuid: string | null;
  data: Source[];
  options: Data;
}

/** What a client sends to the hub, and the hub passes on to all. */
export type Broadcast =
  | { kind: "write"; operation: Operation }
  | { kind: "pause"; paused: boolean }
  | { kind: "presence"; active: boolean }
  | { kind: "ping"; sceneId: string; x: number; y: number }
  | { kind: "dice"; faces: number[]; viewers: string[] | null };

/** What a client receives. Only the sender's copy has a `requestId`. */
export type Delivery = (Broadcast | { kind: "refusal"; reason: string }) & { userId: string; requestId?: number };

export interface Point {
  x: number;
  y: number;
}
