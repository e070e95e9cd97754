/** Lists the members that real Foundry leaves undefined on an object, so that reading them is no error. */
export const ABSENT = Symbol("absent members");

// Promises, JSON and Handlebars probe any object for these.
const PROBES = ["then", "toJSON", "toHTML"];

export function lacks(what: string): never {
  throw new Error(`The stand-in for Foundry lacks ${what}. Check it against Foundry's API, then add it to sandbox/.`);
}

/**
 * Makes reading an unknown member throw. The trap sits behind the object in its prototype chain,
 * so known members cost nothing extra. Without a name, errors use the reader's class.
 */
export function strict<T extends object>(object: T, name?: string, absent?: string[]): T {
  const trap = new Proxy(Object.create(Object.getPrototypeOf(object) as object) as object, {
    get(target, key, reader: { [ABSENT]?: string[] }): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, reader);
      if (PROBES.includes(key) || (absent ?? reader[ABSENT])?.includes(key)) return undefined;
      return lacks(`${name ?? reader.constructor.name}.${key}`);
    },
  });
  return Object.setPrototypeOf(object, trap) as T;
}

/** Refuses options that the stand-in would otherwise ignore. */
export function onlyOptions(what: string, options: object, known: string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) lacks(`the option "${unknown}" of ${what}`);
}
