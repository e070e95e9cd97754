import { COLLECTION_FIELDS, type Data, type DocumentName, type Operation, type Source, type World } from "./data";
import { applyChanges, deepClone } from "./objects";

const indexes = new WeakMap<Source[], Map<string, Source>>();

function indexOf(list: Source[]): Map<string, Source> {
  if (!indexes.has(list)) indexes.set(list, new Map(list.map((source) => [source._id, source])));
  return indexes.get(list)!;
}

function listIn(holder: World | Data, type: DocumentName): Source[] {
  const list = (holder as Data)[COLLECTION_FIELDS[type]];
  if (!Array.isArray(list)) throw new Error(`${type} is not a valid embedded document here.`);
  return list as Source[];
}

export function findSource(holder: World | Data, type: DocumentName, id: unknown): Source | undefined {
  return indexOf(listIn(holder, type)).get(id as string);
}

/** The kind and id of each document from the world down to the one that a UUID names. */
export function uuidSteps(uuid: string | null): [DocumentName, string][] {
  return [...(uuid ?? "").matchAll(/([^.]+)\.([^.]+)/g)].map(([, type, id]) => [type as DocumentName, id!]);
}

/** A place in the world. In a token's delta, `base` is the actor that it inherits from. */
interface Place {
  holder: World | Data;
  base?: Source;
}

function descend(world: World, { holder, base }: Place, type: DocumentName, id: string): Place {
  if (type === "Actor" && "delta" in holder) {
    return { holder: holder.delta as Data, base: findSource(world, "Actor", id) };
  }
  const inherited = base && !findSource(holder, type, id) && findSource(base, type, id);
  if (inherited) insert(listIn(holder, type), deepClone(inherited));
  const source = findSource(holder, type, id);
  if (!source || source._tombstone) throw new Error(`${type} "${id}" does not exist!`);
  return { holder: source };
}

function insert(list: Source[], source: Source): void {
  const replaced = indexOf(list).get(source._id);
  if (replaced) list[list.indexOf(replaced)] = source;
  else list.push(source);
  indexOf(list).set(source._id, source);
}

/** Applies a write to a world, wholly or not at all. The hub and each client run it on their own copy. */
export function applyOperation(world: World, { action, type, parentUuid, data }: Operation): void {
  const parent = uuidSteps(parentUuid).reduce<Place>((place, step) => descend(world, place, ...step), {
    holder: world,
  });
  if (action === "create") {
    const taken = parentUuid && data.find(({ _id }) => findSource(parent.holder, type, _id));
    if (taken) throw new Error(`The _id [${taken._id}] already exists within the parent collection.`);
    for (const source of data) insert(listIn(parent.holder, type), source);
    return;
  }
  const targets = data.map(({ _id }) => descend(world, parent, type, _id).holder as Source);
  if (action === "update") return targets.forEach((target, index) => applyChanges(target, data[index]!));

  const list = listIn(parent.holder, type);
  for (const target of new Set(targets)) {
    list.splice(list.indexOf(target), 1);
    indexOf(list).delete(target._id);
    if (parent.base && findSource(parent.base, type, target._id)) insert(list, { _id: target._id, _tombstone: true });
  }
}
