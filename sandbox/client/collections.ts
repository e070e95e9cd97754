import type { Actor } from "../documents/actor";
import type { ChatMessage } from "../documents/chat-message";
import type { Combat } from "../documents/combat";
import type { ClientDocument } from "../documents/document";
import type { Scene } from "../documents/scene";
import type { TokenDocument } from "../documents/token";
import type { Setting, User } from "../documents/user";
import { COLLECTION_FIELDS, type DocumentName } from "../world/data";
import { uuidSteps } from "../world/operations";
import { Collection } from "./collection";
import { session } from "./session";

class Users extends Collection<User> {
  /** The connected GM of the highest role, then of the lowest id. */
  get activeGM(): User | null {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends Collection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** Undefined without a canvas, where no scene is ever viewed. */
  get viewed(): Scene | undefined {
    return this.get(session.viewedSceneId ?? "");
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class Combats extends Collection<Combat> {
  /** The encounters that belong to the current scene or to none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === collections.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

export const collections = {
  users: new Users(),
  actors: new Collection<Actor>(),
  scenes: new Scenes(),
  combats: new Combats(),
  messages: new Collection<ChatMessage>(),
  settings: new Collection<Setting>(),
};

export function currentUser(): User {
  return collections.users.get(session.userId)!;
}

export function collectionOf(type: DocumentName, parent: ClientDocument | null): Collection<ClientDocument> {
  if (parent) return parent.getEmbeddedCollection(type);
  const collection = collections[COLLECTION_FIELDS[type] as keyof typeof collections];
  if (!collection) throw new Error(`A ${type} needs a parent.`);
  return collection as Collection<ClientDocument>;
}

export function findDocument(type: DocumentName, id: string, parent: ClientDocument | null): ClientDocument | null {
  if (type === "Actor" && parent?.documentName === "Token") return (parent as TokenDocument).actor;
  return collectionOf(type, parent).get(id) ?? null;
}

export function fromUuidSync(uuid: string | null): ClientDocument | null {
  let found: ClientDocument | null = null;
  for (const [type, id] of uuidSteps(uuid)) {
    const known: boolean = found ? type in COLLECTION_FIELDS : COLLECTION_FIELDS[type] in collections;
    found = known ? findDocument(type, id, found) : null;
    if (!found) break;
  }
  return found;
}
