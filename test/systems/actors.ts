type Data = Record<string, unknown>;

/** An item as source data. */
export function item(type: string, name: string, system: Data = {}): Data {
  return { type, name, system };
}

/** An actor as source data. */
export function actor(type: string, system: Data = {}, items: Data[] = [], name = "Nobody"): Data {
  return { type, name, system, items };
}

/** Like Foundry's Collection: a Map whose iterator yields values. */
export function collection(members: readonly unknown[]): unknown {
  const map = new Map(members.map((member, index) => [String(index), member]));
  return Object.assign(map, { [Symbol.iterator]: () => map.values() });
}
