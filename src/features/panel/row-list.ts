import type { GroupRow } from "../../engine/knowledge/group-rows";

/** How many rows a list shows at first, and how many more at each press of Show More. */
const PAGE_ROWS = 8;

export type ListName = "unusual" | "usual";

/** A row as the open panel knows it, from one redraw to the next. */
export interface ShownRow {
  key: string;
  group: GroupRow;
  list: ListName;
  /** The GM has used it, so it is not folded or capped away under their hands. */
  isHeld: boolean;
  hasForm: boolean;
}

/** The rows of one opening of the panel. A row keeps its key while any of its group remains. */
export class RowList {
  isUsualUnfolded = false;
  #rows: ShownRow[] = [];
  #keyCount = 0;
  readonly #limits: Record<ListName, number> = { unusual: PAGE_ROWS, usual: PAGE_ROWS };

  update(groups: readonly GroupRow[]): void {
    const byTokenId = new Map(this.#rows.flatMap((row) => row.group.tokenIds.map((id) => [id, row] as const)));
    const unclaimed = new Set<ShownRow | undefined>(this.#rows);
    this.#rows = groups.map((group): ShownRow => {
      const earlier = group.tokenIds.map((id) => byTokenId.get(id)).find((row) => unclaimed.has(row));
      unclaimed.delete(earlier);
      const list = group.isUsual && !(earlier?.isHeld && earlier.list === "unusual") ? "usual" : "unusual";
      return { ...(earlier ?? { key: String(++this.#keyCount), isHeld: false, hasForm: false }), group, list };
    });
  }

  get(key: string | undefined): ShownRow | undefined {
    return this.#rows.find((row) => row.key === key);
  }

  /** The rows of a list that there is room for, and how many it has in all. */
  page(list: ListName): { rows: ShownRow[]; total: number } {
    const all = this.#rows.filter((row) => row.list === list);
    return { rows: all.filter(({ isHeld }, index) => isHeld || index < this.#limits[list]), total: all.length };
  }

  showMore(list: ListName): void {
    this.#limits[list] += PAGE_ROWS;
  }
}
