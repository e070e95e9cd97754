import type panel from "../../lang/en-panel.json";
import type check from "../../lang/en-check.json";
import type dungeon from "../../lang/en-dungeon.json";
import type sheets from "../../lang/en-sheets.json";
import type english from "../../lang/en.json";

type Paths<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${Paths<T[K]>}` }[keyof T & string];

/** A string in `lang/`, without the prefix. */
export type TextKey = Paths<(typeof english & typeof dungeon & typeof check & typeof panel & typeof sheets)["EARSHOT"]>;

type Counted<Key> = Key extends `${infer Stem}.other` ? Stem : never;
type Placeholders = Record<string, string | number>;

/** The key in full, for Foundry to translate. */
export function fullKey(key: TextKey): string {
  return `EARSHOT.${key}`;
}

/** A string in the user's language. The result is plain text, to be escaped by whatever shows it. */
export function t(key: TextKey, placeholders: Placeholders = {}): string {
  const data = Object.entries(placeholders).map(([name, value]) => [
    name,
    typeof value === "number" ? formatNumber(value) : value,
  ]);
  return game.i18n.format(fullKey(key), Object.fromEntries(data));
}

let formats: { lang: string; number: Intl.NumberFormat; plural: Intl.PluralRules } | undefined;

/** Making a formatter costs far more than using one. */
function currentFormats(): NonNullable<typeof formats> {
  const { lang } = game.i18n;
  if (formats?.lang !== lang) {
    formats = {
      lang,
      number: new Intl.NumberFormat(lang, { maximumFractionDigits: 2 }),
      plural: new Intl.PluralRules(lang),
    };
  }
  return formats;
}

/** A number to at most two decimals. */
export function formatNumber(value: number): string {
  return currentFormats().number.format(value || 0);
}

/** A string whose form depends on `{count}`. */
export function counted(stem: Counted<TextKey>, count: number, placeholders: Placeholders = {}): string {
  const key = `${stem}.${currentFormats().plural.select(count)}` as TextKey;
  return t(game.i18n.has(fullKey(key)) ? key : `${stem}.other`, { count, ...placeholders });
}

/** "a, b, and c". */
export function listOf(items: readonly string[]): string {
  return game.i18n.getListFormatter().format(items);
}
