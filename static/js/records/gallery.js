// Sorts and filters the gallery's entries, which are all in the page.
import { byId } from "../shared/dom.js";
import { counted } from "../shared/numbers.js";

export const GALLERY_FIELDS = ["group", "sort", "search"];

/** @typedef {{group?: string, sort?: string, search?: string}} Order */

/**
 * @param {Order} order
 * @returns {Order} as it was understood
 */
export function showGallery(order) {
  for (const id of GALLERY_FIELDS) {
    if (byId(id).value !== (order[id] ?? "")) byId(id).value = order[id] ?? "";
    if (byId(id).selectedIndex < 0) byId(id).selectedIndex = 0;
  }
  const [group, sort, search] = GALLERY_FIELDS.map((id) => byId(id).value);
  const [direction, field] = sort.startsWith("-") ? [-1, sort.slice(1)] : [1, sort];
  const plain = (text) => text.toLowerCase().replaceAll(",", "");
  const entries = [...byId("entries").children];
  for (const entry of entries) {
    const isInGroup = !group || entry.dataset.group.split(" ").includes(group);
    entry.hidden = !(isInGroup && plain(entry.textContent).includes(plain(search.trim())));
  }
  entries.sort((a, b) => direction * (a.dataset[field] - b.dataset[field]) || a.dataset.place - b.dataset.place);
  byId("entries").append(...entries);
  byId("shown").textContent = counted(entries.filter(({ hidden }) => !hidden).length, "deal");
  return { group, sort, search };
}
