// The Tag Deal page. Its value is a table and the board's look: controls ask for another, and the link holds both.
import { byId, showError } from "../shared/dom.js";
import { applyOnLeaving } from "../shared/fields.js";
import { Link } from "../shared/link.js";
import { connectPresenting, leaveThePictureAlone, linkHidesResult } from "../shared/presenting.js";
import { connectShare } from "../shared/share.js";
import { Latest, linkParameters } from "../shared/server.js";
import { server } from "../shared/source.js";
import { Board } from "./board.js";
import { addressOf, showAsLinkSays } from "./linking.js";
import { connectQuestions } from "./questions.js";
import { connectRangeExport } from "./range-export.js";

const FIRST_BYTES_OF_A_FILE = 200_000;

const board = new Board(byId("main"), server, { look: changeLook, failed: fail });
const { playback } = board;
const loading = new Latest(fail, byId("table"), byId("raster"), byId("chart"));
const link = new Link(
  () => addressOf(board),
  openLink,
  () => playback.playing,
);
const showLoops = connectQuestions(openFromBelow, fail);

/** @param {Error|null} refusal */
function fail(refusal) {
  showError(byId("error"), refusal);
  byId("main").classList.toggle("failed", Boolean(refusal) && !board.run);
  // An embed has no room for the error's own box.
  if (refusal && !board.run) byId("sentence").textContent = `This link cannot be played. ${refusal.message}`;
}

/** @param {Partial<import("./board.js").Look>} change */
function changeLook(change) {
  link.step(() => board.setLook(change), "zoom" in change ? "zoom" : undefined);
}

/**
 * @param {Record<string, string>} parameters as in a link
 * @param {boolean} isStep
 */
function open(parameters, isStep) {
  const { players, cards, start } = parameters;
  return loading.run(async (signal) => {
    const table = await server.tagTable({ players, cards, start: isStep ? start : start || null }, signal);
    link.show(() => showTable(table, parameters), { isStep });
  });
}

/** @param {Record<string, string>} parameters */
async function openFromBelow(parameters) {
  if (!(await open(parameters, true))) return;
  leaveThePictureAlone();
  scrollTo({ top: 0 });
}

/**
 * @param {import("../shared/answers").TagTable} table
 * @param {Record<string, string>} parameters
 */
function showTable(table, parameters) {
  fail(null);
  fillFields(table.link);
  showAsLinkSays(board, table, parameters);
  showLoops(table.link);
}

/** @param {Record<string, any>} parameters */
function fillFields(parameters) {
  for (const id of ["players", "cards", "start"]) byId(id).value = parameters[id] ?? "";
}

function openLink() {
  const parameters = linkParameters();
  board.setLook({ hide: linkHidesResult() });
  fillFields(parameters);
  open(parameters, false);
}

for (const [form, fields] of Object.entries({ proper: ["players", "cards"], misdeal: ["start"] })) {
  byId(form).addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    if (form === "misdeal" && !byId("start").value.trim()) return byId("start").focus();
    byId(form).querySelector(":focus")?.blur();
    open(Object.fromEntries(fields.map((id) => [id, byId(id).value])), true);
  });
  const isFilledIn = () => fields.every((id) => byId(id).value.trim());
  applyOnLeaving(byId(form), () => isFilledIn() && byId(form).requestSubmit());
}
// A one-line field would join the lines of a pasted table.
byId("start").addEventListener("paste", (/** @type {ClipboardEvent} */ event) => {
  const start = event.clipboardData.getData("text");
  if (start.trim().includes("\n")) open({ start }, true);
});
byId("misdeal").addEventListener("dragover", (/** @type {DragEvent} */ event) => event.preventDefault());
byId("misdeal").addEventListener("drop", (/** @type {DragEvent} */ event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  // Only its first row is read.
  server.text(file.slice(0, FIRST_BYTES_OF_A_FILE)).then(({ text }) => open({ start: text }, true), fail);
});
byId("sights").addEventListener("change", () => {
  open(Object.fromEntries(new URLSearchParams(byId("sights").value)), true);
  byId("sights").selectedIndex = 0;
  byId("sights").blur();
});
playback.onChange(() => link.update());
connectRangeExport(board);
board.takeKeys();
connectPresenting(link, () => board.setLook({ hide: true }));
connectShare(link);
openLink();
