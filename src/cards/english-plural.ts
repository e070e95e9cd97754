const ENDINGS: [RegExp, string][] = [
  [/(folk|dead|fish|drow|men|[^isu]s|\P{L})$/iu, "$1"],
  [/(?<!hu|sha)(m)an$/i, "$1en"],
  [/(el|ol|ar|ie)(?<!chie)f$/i, "$1ves"],
  [/([^aeiou])y$/i, "$1ies"],
  [/(s|x|ch|sh)$/i, "$1es"],
  [/$/, "s"],
];

/** Good enough for a bestiary. Other languages use `{name}` in place of `{plural}`. */
export function englishPlural(name: string): string {
  return name.replace(...ENDINGS.find(([ending]) => ending.test(name))!);
}
