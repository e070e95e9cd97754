import ownStrings from "../lang/en.json";
import type { Data } from "../world/data";
import { getProperty } from "../world/objects";
import { strict } from "./strict";

function fill(text: string, data: Data): string {
  return text.replace(/{([^}]+)}/g, (_, key: string) => String(data[key]));
}

export const i18n = strict(
  {
    lang: "en",
    /** Empty until `i18nInit`. */
    translations: {} as Data,

    has(key: string): boolean {
      return typeof getProperty(i18n.translations, key) === "string";
    },

    localize(key: string): string {
      return i18n.has(key) ? (getProperty(i18n.translations, key) as string) : key;
    },

    format(key: string, data: Data = {}): string {
      return fill(i18n.localize(key), data);
    },

    getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
      return new Intl.ListFormat(i18n.lang, { style, type });
    },
  },
  "game.i18n",
);

/** One of the stand-in's own strings. They are kept apart, so a module cannot come to rely on them. */
export function text(key: string, data: Data = {}): string {
  const found = getProperty(ownStrings, key);
  if (typeof found !== "string") throw new Error(`sandbox/lang/en.json has no string "${key}".`);
  return fill(found, data);
}
