import { counted, t } from "../../foundry/language";
import { pauseIfDue } from "../../foundry/slices";
import { render } from "../../foundry/templates";
import type { Card } from "./kind";
import { MAX_ROWS_A_SECTION, type Button, type CardView, type Row, type Section } from "./view";

// What keeps a card to three seconds' reading, however crowded the scene.
const MAX_WORDS_IN_VIEW = 50;
const MAX_LINES_IN_VIEW = 9;
const LETTERS_A_LINE = 44;
const MAX_HTML_BYTES = 18_000;

function unitsNotes({ units: { unknown } }: Card): string[] {
  if (unknown === undefined) return [];
  return [unknown ? t("Length.Unknown", { units: unknown }) : t("Length.Unset")];
}

function labelsOf(buttons: readonly Button<string>[] = []): string[] {
  return buttons.flatMap(({ label, compact }) => (compact ? [] : label));
}

/** How many of the notes fit beside what must stay in view. */
function notesThatFit({ headline, rows, buttons }: CardView, notes: readonly string[]): number {
  const texts = [headline, ...rows.flatMap(({ text, lines = [] }) => [text, ...lines])];
  const labels = [t("Card.Details"), ...labelsOf(buttons), ...rows.flatMap((row) => labelsOf(row.buttons))];
  const diceCount = rows.flatMap(({ dice = [] }) => dice).length;
  const fits = (shown: readonly string[]): boolean =>
    [...shown, ...labels].join(" ").split(/\s+/).length + diceCount <= MAX_WORDS_IN_VIEW &&
    shown.reduce((lines, text) => lines + Math.ceil(text.length / LETTERS_A_LINE), 0) <= MAX_LINES_IN_VIEW;
  const firstTooMany = notes.findIndex((_, index) => !fits([...texts, ...notes.slice(0, index + 1)]));
  return firstTooMany < 0 ? notes.length : firstTooMany;
}

function capped({ title, rows, rowCount = rows.length }: Section<string>, mostRows: number): Section<string> {
  const rest: Row = { text: counted("Card.More", rowCount - mostRows) };
  return { title, rows: rowCount > mostRows ? [...rows.slice(0, mostRows), rest] : rows };
}

/** A card's HTML. */
export async function drawCard(card: Card, view: CardView): Promise<string> {
  const notes = [...view.notes, ...unitsNotes(card)];
  const foldedNotes = notes.splice(notesThatFit(view, notes));
  const sections = view.details.filter(({ rows }) => rows.length > 0);
  for (let mostRows = MAX_ROWS_A_SECTION; ; mostRows--) {
    await pauseIfDue();
    const details = sections.map((section) => capped(section, mostRows));
    const hasDetails = details.length + foldedNotes.length > 0;
    const html = await render("card", { ...view, kind: card.kind, notes, foldedNotes, details, hasDetails });
    const tight = html.replace(/\s*\n\s*/g, " ").trim();
    if (mostRows === 0 || new TextEncoder().encode(tight).length <= MAX_HTML_BYTES) return tight;
  }
}
