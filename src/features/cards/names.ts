import { counted, listOf, t } from "../../foundry/language";

/** How many kinds of creature, and how many letters and words of each name, a line has room for. */
interface Room {
  kinds: number;
  letters: number;
  words: number;
}

const IN_VIEW: Room = { kinds: 2, letters: 20, words: 3 };
const IN_DETAILS: Room = { kinds: 6, letters: 120, words: 120 };

function clip(name: string, { letters, words }: Room): string {
  const kept = [...name.split(/\s+/).slice(0, words).join(" ")].slice(0, letters).join("");
  return kept.length < name.replace(/\s+/g, " ").length ? t("Names.Clipped", { name: kept.trimEnd() }) : name;
}

function listWithin(names: readonly string[], room: Room): string {
  const kinds = new Map<string, { stem: string; names: string[] }>();
  for (const name of names) {
    // The numbers that Foundry appends to tokens' names do not keep them apart.
    const stem = name.replace(/ (\(\d+\)|#?\d+)$/, "").trim();
    const key = stem.toLowerCase();
    if (!kinds.has(key)) kinds.set(key, { stem, names: [] });
    kinds.get(key)!.names.push(name);
  }
  const all = [...kinds.values()];
  // "1 other" is no shorter than the name.
  const shownCount = all.length > room.kinds ? room.kinds - 1 : room.kinds;
  const shown = all
    .slice(0, shownCount)
    .map((kind) =>
      kind.names.length === 1
        ? clip(kind.names[0]!, room)
        : t("Names.Many", { count: kind.names.length, name: clip(kind.stem, room) }),
    );
  const restCount = all.slice(shownCount).reduce((count, kind) => count + kind.names.length, 0);
  return listOf(restCount > 0 ? [...shown, counted("Names.Others", restCount)] : shown);
}

/** "Aldric, Brannoc, and Gnoll ×6", for a card's details. */
export function roster(...names: readonly (string | readonly string[])[]): string {
  return listWithin(names.flat(), IN_DETAILS);
}

/** "Gnoll ×6 and 3 others", for the part of a card that stays in view. */
export function brief(...names: readonly (string | readonly string[])[]): string {
  return listWithin(names.flat(), IN_VIEW);
}

/** A name that players may read. */
export function publicName({ name, hidden }: { name: string; hidden: boolean }): string {
  return hidden ? t("Share.Someone") : roster(name);
}
