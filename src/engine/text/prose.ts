const ENTITIES = new Map([
  ["ndash", "-"],
  ["mdash", "-"],
  ["minus", "-"],
  ["rsquo", "'"],
  ["apos", "'"],
  ["prime", "'"],
  ["quot", '"'],
  ["amp", "&"],
]);
const ACCENTS = new Map([
  ["grave", "\u0300"],
  ["acute", "\u0301"],
  ["circ", "\u0302"],
  ["tilde", "\u0303"],
  ["uml", "\u0308"],
  ["cedil", "\u0327"],
]);

function decodeEntity(name: string): string {
  if (/^#\d+$/.test(name)) return String.fromCharCode(Number(name.slice(1)));
  const accent = ACCENTS.get(name.slice(1));
  return accent ? (name[0] + accent).normalize() : (ENTITIES.get(name) ?? " ");
}

/** The words of a sheet's HTML, with one kind of space, dash and foot mark. Each block ends as a sentence does. */
export function plainText(html: string): string {
  return html
    .replace(/<\/(?:p|li|div|tr|h\d)>|<br ?\/?>/gi, ". ")
    .replace(/<[^<>]*>/g, " ")
    .replace(/&(#?\w{2,7});/g, (_, name: string) => decodeEntity(name))
    .replace(/[’‘′´`]/g, "'")
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/ ([:,])/g, "$1")
    .trim();
}

/** The sentences of plain text, without their stops. A semicolon ends one too. */
export function sentencesOf(text: string): string[] {
  return text
    .split(/[;!?]|\.(?!\d)/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** Cuts text at a word, so that it fits a hint or a card. */
export function shortened(text: string, mostCharacters: number): string {
  return text.length <= mostCharacters ? text : `${text.slice(0, mostCharacters).replace(/ \S*$/, "")}…`;
}
