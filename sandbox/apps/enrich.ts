import { fromUuidSync } from "../client/collections";
import { Roll } from "../client/dice";
import { el, parseHTML } from "./dom";

const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?)\]\]/gi;
const LINK = /@UUID\[([^\]]+)\](?:{([^}]+)})?/g;

/** Foundry enriches text nodes, so escaping a name as HTML does not stop it. */
async function replaceInText(
  html: string,
  pattern: RegExp,
  create: (match: RegExpExecArray) => Promise<HTMLElement | null>,
): Promise<string> {
  const holder = document.createElement("template");
  holder.content.append(parseHTML(html));
  const walker = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await create(match);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
  return holder.innerHTML;
}

async function inlineRoll([, command, formula = ""]: RegExpExecArray): Promise<HTMLElement | null> {
  if (command) return el("a", { class: "inline-roll roll", "data-formula": formula }, formula);
  if (!/^[\dd+\-\s]+$/.test(formula)) return null;
  const { total } = await new Roll(formula).evaluate({ allowInteractive: false });
  return el("a", { class: "inline-roll inline-result", "data-tooltip-text": formula }, String(total));
}

async function contentLink([, uuid, label]: RegExpExecArray): Promise<HTMLElement> {
  const linked = fromUuidSync(uuid!);
  return el("a", { class: `content-link${linked ? "" : " broken"}`, "data-uuid": uuid }, label ?? linked?.name ?? uuid);
}

export async function rollInlineDice(html: string): Promise<string> {
  return html.includes("[[") ? replaceInText(html, INLINE_ROLL, inlineRoll) : html;
}

export async function enrich(html: string): Promise<string> {
  if (!/@UUID|\[\[|&#/.test(html)) return html;
  return replaceInText(await replaceInText(html, INLINE_ROLL, inlineRoll), LINK, contentLink);
}
