const MOST_TEXTS = 4096;

/** Caches a pure function of text: the same few names are read again and again. */
export function remember<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const remembered = known.get(text);
    if (remembered !== undefined || known.has(text)) return remembered as T;
    if (known.size >= MOST_TEXTS) known.clear();
    const result = read(text);
    known.set(text, result);
    return result;
  };
}
