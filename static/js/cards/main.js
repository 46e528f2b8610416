// The playback page. Its one value is a `View`: controls ask for another, and everything is drawn from it.
import { byId, prefersStillness } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { Link } from "../shared/link.js";
import { newSeed } from "../shared/numbers.js";
import { connectPresenting, hideInLink, linkHidesResult } from "../shared/presenting.js";
import { connectShare } from "../shared/share.js";
import { address, ask, Latest, linkParameters } from "../shared/server.js";
import { connectTabs } from "../shared/tabs.js";
import { cursorIn } from "../shared/transport.js";
import { Board } from "./board.js";
import { Changes } from "./changes.js";
import { DealList } from "./deal-list.js";
import { exportsOf } from "./exports.js";
import { PasteBox } from "./paste-box.js";
import { Pasting } from "./pasting.js";
import { connectRules, gameInAddress, showRules } from "./rule-options.js";
import { Trace } from "./trace.js";
import { rulesIn, withDeal, withPaste, withRule } from "./view.js";

/** @typedef {import("./view.js").View} View */
/**
 * @typedef {object} How
 * @property {import("../shared/playback.js").Cursor} [cursor]
 * @property {boolean} [play]
 * @property {boolean} [isStep] false for the view that the address already has
 * @property {boolean} [isChange] whether the editor can undo it
 */

const FIRST_GAME = byId("board").dataset.game;
const IS_HOME = location.pathname === address("/");

/** @type {View} the one on the table */
let view = { game: FIRST_GAME, parameters: {}, chosen: {}, paste: null, row: 0 };
/** @type {View} the one that was last asked for, which the next change builds on */
let wanted = view;
/** The bare address stays bare while its example plays, until the viewer does something. */
let isExample = false;

const board = new Board(pick);
const { playback } = board;
const changes = new Changes((parameters) => show(withDeal(view, parameters), { play: false, isChange: true }));
const pasteBox = new PasteBox((isNew) => readPaste({ isNew }));
const pasting = new Pasting(readPaste);
const dealList = new DealList((row) => show({ ...wanted, parameters: null, row }).then(revealTable));
const openTab = connectTabs(document.querySelector("[role=tablist]"));
const link = new Link(currentAddress, openLink, () => playback.playing);
const loading = new Latest(showRefusal, byId("table"), byId("result"));

/** @param {boolean} [isWanted] even for the example */
function currentAddress(isWanted) {
  if (!board.trace) return null;
  if (isExample && !isWanted && (playback.playing || !playback.progress)) return null;
  const { round, move } = playback.cursor;
  // A link without a round starts playing.
  const place = playback.playing && !playback.progress ? {} : { round, move: move || null };
  return address(`/${view.game}`, { ...view.parameters, ...place, xray: byId("xray").checked, hide: hideInLink() });
}

/**
 * @param {View} next
 * @param {How} [how]
 */
function show(next, how = {}) {
  wanted = next;
  return loading.run(async (signal) => {
    const read = await pasting.read(next.paste, next.chosen, signal);
    signal.throwIfAborted();
    const pasted = read?.deals[next.row] ?? null;
    const game = next.parameters ? next.game : pasted.result.game;
    const parameters = next.parameters ?? pasted.link;
    const trace = new Trace(await ask(`/ui/trace/${game}`, { parameters, signal }));
    const place = next.parameters ? {} : pasted.place;
    const { cursor = cursorIn(place), play = !("round" in place), isStep = true, isChange = false } = how;
    const { chosen, paste, row } = next;
    const draw = () => {
      view = wanted = { ...next, game, parameters: trace.link };
      isExample = !isStep && !location.search;
      if (!isChange) changes.forget();
      drawView(trace, cursor, read);
      if (play && !prefersStillness()) playback.play();
    };
    link.show(draw, { isStep, state: { chosen, paste, row } });
  });
}

/**
 * @param {Trace} trace
 * @param {import("../shared/playback.js").Cursor} cursor
 * @param {import("../shared/answers").Pasted|null} read
 */
function drawView(trace, cursor, read) {
  const isFirst = !board.trace;
  // The paste's list stays while the viewer tries other deals.
  const pasted = read?.deals[view.row]?.link.deal === trace.link.deal ? read.deals[view.row] : null;
  playback.pause();
  board.load(trace, cursor, pasted, changes.ghost);
  changes.load(trace);
  showRules(trace);
  dealList.show(read?.deals ?? [], pasted, trace.game.roundName);
  if (byId("tab-deals").hidden && !byId("deals").hidden) openTab("rounds");
  pasting.show(read, pasted);
  pasteBox.show(pasted ? view.paste.text : String(trace.link.deal), Boolean(pasted), isFirst);
  byId("seed").value = trace.link.seed ?? "";
  if (!isExample || !isFirst) showTitle(trace.game);
}

/** @param {import("../shared/answers").GameName} game */
function showTitle({ name, title }) {
  document.title = `${title} · Cardsim`;
  if (byId("game-title")) byId("game-title").textContent = title;
  for (const tab of document.querySelector(".site-header nav").querySelectorAll("a")) {
    tab.ariaCurrent = tab.pathname.endsWith(`/${name}`) && !(isExample && IS_HOME) ? "page" : null;
  }
}

/** @param {import("../shared/server.js").Refusal} refusal */
function showRefusal(refusal) {
  const refused = wanted;
  wanted = view;
  // A game that played on would pass for the one that was refused.
  playback.pause();
  if (board.trace) showRules(board.trace);
  // An embed has no box to show it in.
  else byId("sentence").textContent = `This link cannot be played. ${refusal.message}`;
  if (!pasting.showRefusal(refusal, refused.paste)) pasteBox.showRefusal(refusal, refused.parameters?.deal);
}

function openLink() {
  const parameters = linkParameters();
  const game = gameInAddress() ?? FIRST_GAME;
  byId("xray").checked = parameters.xray === "1";
  byId("hide").checked = linkHidesResult();
  const how = { cursor: cursorIn(parameters), play: !("round" in parameters), isStep: false };
  show({ chosen: {}, paste: null, row: 0, ...history.state, game, parameters }, how);
}

/** @param {import("./view.js").PasteChange} change */
async function readPaste(change) {
  // The home page opens on a game that the viewer did not choose.
  const isChosen = !IS_HOME || view.game !== FIRST_GAME || Object.keys(rulesIn(view)).length > 0;
  const text = change.text ?? pasteBox.text;
  if (!(await show(withPaste(view, { game: isChosen ? view.game : null, ...change, text })))) return;
  const { deals } = pasting.answer;
  const { notes, ignored } = deals[0].result;
  pasteBox.accept(notes.length > 0);
  openTab(deals.length > 1 ? "deals" : "rounds");
  // A phone shows one panel at a time, and a warning must not be missed.
  const panel = deals.length > 1 ? "deals" : notes.length + ignored.length ? "result" : "table";
  byId(panel).scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isShown */
function revealTable(isShown) {
  if (isShown) byId("table").scrollIntoView({ block: "nearest" });
}

/** @param {string|number} seed */
function shuffle(seed) {
  show(withDeal(wanted.parameters ? wanted : view, { deal: "", seed })).then(revealTable);
}

/**
 * Later picks are dropped: they were made in a game that no longer happens.
 * @param {number} number
 * @param {number} choice
 */
async function pick(number, choice) {
  const picks =
    String(view.parameters.picks ?? "")
      .slice(0, number)
      .padEnd(number, "0") + choice;
  const { cursor, playing } = playback;
  if (!(await show(withDeal(view, { picks }), { cursor, play: false }))) return;
  playback.stepMove(1);
  if (playing) playback.play();
}

playback.onChange(() => {
  link.update();
  dealList.hideResults(byId("hide").checked);
});
connectRules((name, value) => {
  const isPasted = Boolean(wanted.paste && (!wanted.parameters || pasting.deal));
  show(withRule(wanted, name, value, isPasted), { play: playback.playing });
});
byId("shuffle").addEventListener("click", () => shuffle(newSeed()));
// A phone's number pad has no Enter, so leaving the field counts too.
byId("seed").addEventListener("change", () => shuffle(byId("seed").value.trim() || newSeed()));
byId("seed").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  byId("seed").blur();
});
bindKeys(["s"], "Shuffle a new deal", () => shuffle(newSeed()));
connectPresenting(link);
connectShare(link, () => exportsOf(board.trace));
openLink();
