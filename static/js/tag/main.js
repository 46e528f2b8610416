// The Tag Deal page: decides which run is shown, and keeps the link true to it.
import { Chart } from "../shared/chart.js";
import { byId, prefersStillness, showError, whenSeen } from "../shared/dom.js";
import { saveCsv, savePng } from "../shared/files.js";
import { Link } from "../shared/link.js";
import { wholeNumber } from "../shared/numbers.js";
import { connectPresenting, hideInLink, leaveThePictureAlone, linkHidesResult } from "../shared/presenting.js";
import { connectShare } from "../shared/share.js";
import { address, ask, Latest, linkParameters } from "../shared/server.js";
import { cursorIn } from "../shared/transport.js";
import { Board } from "./board.js";
import { peaksOf } from "./rows.js";
import { Run } from "./run.js";

// About a second's work. Past it, the run goes on only when asked.
const FIRST_BUDGET = 2 ** 27;
const MOST_PLAYERS_AS_BARS = 24;

const board = new Board();
const { playback, raster } = board;
const fail = (refusal) => {
  showError(byId("error"), refusal);
  // An embed has no room for the error's own box.
  if (refusal && !board.run) byId("sentence").textContent = `This link cannot be played. ${refusal.message}`;
};
const [loading, loadingLoops] = [new Latest(fail), new Latest(fail, byId("loops"))];
const link = new Link(currentAddress, openLink, () => playback.playing);
const openFromBelow = (parameters) =>
  open(parameters, true)
    .then(leaveThePictureAlone)
    .then(() => scrollTo({ top: 0 }));
const loopsChart = new Chart(byId("loops"), {
  onClick: ({ customdata }) => openFromBelow({ start: customdata }),
});
const gridChart = new Chart(byId("grid"), {
  onClick: ({ x, y }) => openFromBelow({ players: String(y), cards: String(x) }),
});
let isBelowSeen = false;

function currentAddress() {
  if (!board.run) return null;
  const { round, move } = playback.cursor;
  const view = { zoom: raster.zoom, style: raster.asColour ? "colour" : "bars", hide: hideInLink() };
  // A link without a round starts playing.
  const place = playback.playing && !playback.progress ? {} : { round, move: move || null, top: board.scrolledTo };
  return address("/tag", { ...board.run.table.link, ...place, ...view });
}

/**
 * @param {Record<string, string>} parameters as in a link
 * @param {boolean} isNewStep
 */
function open(parameters, isNewStep) {
  const { players, cards, start } = parameters;
  return loading.run(async (signal) => {
    const table = await ask("/ui/tag/table", {
      body: { players, cards, start: isNewStep ? start : start || null },
      signal,
    });
    link.show(() => showTable(table, parameters), { isStep: isNewStep });
  });
}

/**
 * @param {import("../shared/answers").TagTable} table
 * @param {Record<string, string>} parameters
 */
function showTable(table, parameters) {
  const { style, zoom, top } = parameters;
  fail(null);
  fillFields(table.link);
  byId("as-colour").checked = style ? style === "colour" : Number(table.link.players) > MOST_PLAYERS_AS_BARS;
  const run = new Run(table, () => board.windowChanged(), fail);
  const cursor = cursorIn(parameters);
  board.load(run, cursor, wholeNumber(zoom), wholeNumber(top));
  run.goOn(Math.max(FIRST_BUDGET, cursor.round + 1, (wholeNumber(top) ?? 0) + raster.span));
  board.windowChanged();
  if (!("round" in parameters) && !prefersStillness()) playback.play();
  showLoops();
}

/** @param {Record<string, any>} parameters */
function fillFields(parameters) {
  for (const id of ["players", "cards", "start"]) byId(id).value = parameters[id] ?? "";
}

function openLink() {
  const parameters = linkParameters();
  byId("hide").checked = linkHidesResult();
  fillFields(parameters);
  open(parameters, false);
}

function showLoops() {
  if (!isBelowSeen || !board.run) return;
  loadingLoops.run(async (signal) => {
    const { players, cards } = board.run;
    const { summary, figure } = await ask("/ui/tag/loops", { parameters: { players, cards }, signal });
    byId("loops-summary").textContent = figure ? `${summary} Click a position to play from it.` : summary;
    byId("loops").hidden = !figure;
    if (figure) loopsChart.show(figure);
  });
}

const fileName = () => `tag-${board.run.players}-players-${board.run.cards}-cards`;

function saveRows() {
  const rows = raster.rows.filter(Boolean);
  const seats = rows[0].stacks.map((_, seat) => seat + 1);
  const isSummary = raster.stride > 1;
  const largest = isSummary ? seats.map((seat) => `largest of P${seat} in the next ${raster.stride}`) : [];
  saveCsv(fileName(), [
    ["deals played", "dealer", ...seats.map((seat) => `player ${seat}`), ...largest],
    ...rows.map((row) => [row.round, row.dealer + 1, ...row.stacks, ...(isSummary ? peaksOf(row) : [])]),
  ]);
}

for (const [form, fields] of Object.entries({ proper: ["players", "cards"], misdeal: ["start"] })) {
  byId(form).addEventListener("submit", (event) => {
    event.preventDefault();
    document.activeElement.blur();
    open(Object.fromEntries(fields.map((id) => [id, byId(id).value])), true);
  });
}
// A one-line field would join the lines of a pasted table.
byId("start").addEventListener("paste", (event) => {
  const start = event.clipboardData.getData("text");
  if (start.trim().includes("\n")) open({ start }, true);
});
byId("go-on").addEventListener("click", () => {
  const { run } = board;
  if (!run.running) run.goOn(Infinity);
  else {
    // A cursor that is ahead of the run would start it again.
    if (playback.cursor.round >= run.endRound) playback.jump(run.endRound - 1);
    run.stop();
  }
  board.windowChanged();
});
byId("save-png").addEventListener("click", () => board.run && savePng(fileName(), raster.canvas));
byId("save-csv").addEventListener("click", () => raster.rows.some(Boolean) && saveRows());
playback.onChange(() => link.update());
whenSeen(byId("grid"), async () => gridChart.show((await ask("/ui/tag/grid")).figure));
whenSeen(byId("loops"), () => {
  isBelowSeen = true;
  showLoops();
});
connectPresenting(link);
connectShare(link);
openLink();
