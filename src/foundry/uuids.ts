/** The document, or its entry in a compendium's index, that is at hand without a fetch. */
export function documentAt(uuid: string | undefined): unknown {
  return uuid ? foundry.utils.fromUuidSync(uuid, { strict: false }) : null;
}
