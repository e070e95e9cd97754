/** Lists packed end to end: list `key` is `items` from `starts[key]` up to `starts[key + 1]`. */
export interface Buckets {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** Packs items into lists by key. `produce` is run twice, to count and then to fill, and must give the same pairs. */
export function packBuckets(keyCount: number, produce: (put: (key: number, item: number) => void) => void): Buckets {
  const starts = new Int32Array(keyCount + 1);
  let items: Int32Array | undefined = undefined;
  // One function serves both runs, which lets the engine inline it.
  const put = (key: number, item: number): void => {
    if (items) items[--starts[key]!] = item;
    else starts[key]!++;
  };
  produce(put);
  for (let key = 1; key <= keyCount; key++) starts[key]! += starts[key - 1]!;
  items = new Int32Array(starts[keyCount]!);
  produce(put);
  return { starts, items };
}

/** One list, as a view of the packed items. */
export function bucket({ starts, items }: Buckets, key: number): Int32Array {
  return items.subarray(starts[key], starts[key + 1]);
}

/** Adds an item to its key's list, for lists whose keys are not small numbers or are few. */
export function addTo<Key>(lists: Map<Key, number[]>, key: Key, item: number): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
