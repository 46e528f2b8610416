// The playback page. Its one value is a `View`: controls ask for another, and everything is drawn from it.
import { byId } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { Link, remember } from "../shared/link.js";
import { newSeed, wholeNumber } from "../shared/numbers.js";
import { connectPresenting, hideInLink, leaveThePictureAlone, linkHidesResult } from "../shared/presenting.js";
import { connectShare } from "../shared/share.js";
import { address, Latest, linkParameters } from "../shared/server.js";
import { server } from "../shared/source.js";
import { connectTabs } from "../shared/tabs.js";
import { placeIn, placeOf } from "../shared/transport.js";
import { Board } from "./board.js";
import { Changes } from "./changes.js";
import { DealList } from "./deal-list.js";
import { exportsOf } from "./exports.js";
import { Homework } from "./homework.js";
import { PasteBox } from "./paste-box.js";
import { Pasting } from "./pasting.js";
import { connectRules, gameInAddress, packChosen, showRules } from "./rule-options.js";
import { rulesIn, undone, withChange, withDeal, withPaste, withPick, withRow, withRules } from "./view.js";

/** @typedef {import("./view.js").View} View */
/**
 * @typedef {object} How
 * @property {import("../shared/playback.js").Cursor} [cursor]
 * @property {boolean} [play]
 * @property {Partial<import("./board.js").Look>} [look]
 * @property {boolean} [isStep] false for the view that the address already has
 */

const FIRST_GAME = byId("board").dataset.game;
const IS_HOME = location.pathname === address("/");
/** @type {View} */
const FIRST_VIEW = { game: FIRST_GAME, parameters: {}, chosen: {}, paste: null, row: 0, earlier: [] };

/** The one on the table. */
let view = FIRST_VIEW;
/** The one that was last asked for, which the next change builds on. */
let wanted = view;
/** The bare address stays bare while its example plays, until the viewer does something. */
let isExample = false;

const board = new Board(byId("main"), server, { look: changeLook, pick, swap });
const { playback } = board;
const changes = new Changes(
  (deal) => show(withChange(view, deal), { play: false }),
  () => wanted.earlier.length && show(undone(wanted), { play: false }),
  (deal) => show(withChange(view, deal), { look: { xray: true, hide: false } }),
);
const homework = new Homework({ goTo: showRound, adopt });
const pasteBox = new PasteBox((isNew) => readPaste({ isNew }));
const pasting = new Pasting(readPaste);
const dealList = new DealList((row) => show(withRow(wanted, row)).then(revealTable));
const showTab = connectTabs(document.querySelector("[role=tablist]"), openTab);
const link = new Link(currentAddress, openLink, () => playback.playing);
const loading = new Latest(showRefusal, byId("table"), byId("result"), byId("chart"), byId("spoilers"));

/** @param {boolean} [isWanted] even for the example */
function currentAddress(isWanted) {
  if (!board.trace) return null;
  if (isExample && !isWanted && (playback.playing || !playback.progress)) return null;
  const { xray, hide, zoom } = board.look;
  const look = { zoom: zoom || null, xray, hide: hideInLink(hide) };
  return address(`/${view.game}`, { ...view.parameters, ...placeOf(playback), ...look });
}

/**
 * @param {View} next
 * @param {How} [how]
 */
function show(next, how = {}) {
  wanted = next;
  return loading.run(async (signal) => {
    const { chosen, paste, row, earlier } = next;
    const read = await pasting.read(paste, chosen, signal);
    signal.throwIfAborted();
    const pasted = next.parameters ? null : read.deals[row];
    const game = pasted?.result.game ?? next.game;
    const [trace, before] = await Promise.all(
      [pasted?.link ?? next.parameters, ...earlier.slice(-1)].map((each) => board.traceOf(game, each, signal)),
    );
    const { cursor, play, isStep = true } = { ...placeIn(pasted?.place ?? {}), ...how };
    const draw = () => {
      view = wanted = { ...next, game, parameters: trace.link };
      isExample = !isStep && !location.search;
      if (isStep && !how.cursor) board.setLook({ zoom: 0 });
      if (how.look) board.setLook(how.look);
      drawView({ trace, before }, cursor, read);
      if (play) playback.play();
    };
    link.show(draw, { isStep, state: { view: { chosen, paste, row, earlier } } });
  });
}

/**
 * @param {import("./board.js").Game} game
 * @param {import("../shared/playback.js").Cursor} cursor
 * @param {import("../shared/answers").Pasted|null} read
 */
function drawView({ trace, before }, cursor, read) {
  const isFirst = !board.trace;
  // The paste's list stays while the viewer tries other deals.
  const pasted = read?.deals[view.row]?.link.deal === trace.link.deal ? read.deals[view.row] : null;
  board.load({ trace, pasted, before }, cursor);
  homework.load({ trace, pasted });
  changes.load(trace, Boolean(before));
  showRules(trace);
  dealList.show(read?.deals ?? [], pasted, trace.game.roundName);
  byId("tab-rounds").textContent = `${board.roundName}s`;
  const tab = history.state?.tab ?? "rounds";
  showTab(byId(`tab-${tab}`).hidden ? "rounds" : tab);
  pasting.show(read, pasted);
  pasteBox.show(pasted ? view.paste.text : String(trace.link.deal), Boolean(pasted), isFirst);
  byId("seed").value = trace.link.seed ?? "";
  if (!isExample || !isFirst) showTitle(trace.game);
}

/** @param {string} tab */
function openTab(tab) {
  remember({ tab });
  showTab(tab);
}

/** @param {Partial<import("./board.js").Look>} change */
function setLook(change) {
  isExample = false;
  board.setLook(change);
}

/** @param {Partial<import("./board.js").Look>} change */
function changeLook(change) {
  // Who picks the cards is no part of the link.
  if ("picking" in change) board.setLook(change);
  else link.step(() => setLook(change), "zoom" in change ? "zoom" : undefined);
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
  board.setLook({ xray: parameters.xray === "1", hide: linkHidesResult(), zoom: wholeNumber(parameters.zoom) ?? 0 });
  show({ ...FIRST_VIEW, ...history.state?.view, game, parameters }, { ...placeIn(parameters), isStep: false });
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

/** @param {Record<string, string>} rules */
function changeRules(rules) {
  const isPasted = Boolean(wanted.paste && (!wanted.parameters || pasting.deal));
  show(withRules(wanted, rules, isPasted), { play: playback.playing });
}

/** @param {import("../shared/answers").Match} match */
function adopt({ rules, deal }) {
  const ruled = withRules(view, rules, Boolean(pasting.deal) && !deal);
  return show(deal ? withDeal(ruled, { deal }) : ruled, { play: false });
}

/** @param {number} round it is shown with its cards laid, and the hands open */
function showRound(round) {
  const { trace } = board;
  const cursor = round > trace.lastRound ? { round, move: 0 } : trace.climaxOf(round);
  link.step(() => {
    setLook({ xray: true });
    playback.jump(cursor.round, cursor.move);
  });
}

/** @param {string|number} seed */
function shuffle(seed) {
  const [from, pack] = [wanted.parameters ? wanted : view, packChosen()];
  // Whoever led may have left the table.
  const seated = Number(from.parameters.leader) > Number(pack.players) ? withRules(from, { leader: "1" }, false) : from;
  show(withDeal(seated, { deal: "", seed, ...pack })).then(revealTable);
}

/**
 * @param {number} number
 * @param {number} choice
 */
async function pick(number, choice) {
  const { cursor, playing } = playback;
  if (!(await show(withPick(view, number, choice), { cursor, play: false }))) return;
  playback.stepMove(1);
  if (playing) playback.play();
}

/**
 * @param {number} first
 * @param {number} second
 */
function swap(first, second) {
  const { spelled } = board.trace;
  if (spelled[first] === spelled[second]) return;
  changes.editor.swap(first, second);
  leaveThePictureAlone();
  openTab("change");
  scrollTo({ top: 0 });
}

playback.onChange(() => {
  link.update();
  dealList.hideResults(board.look.hide);
  changes.hideResults(board.look.hide);
});
connectRules(changeRules, () => shuffle(board.trace?.link.seed ?? newSeed()));
byId("shuffle").addEventListener("click", () => shuffle(newSeed()));
// A phone's number pad has no Enter, so leaving the field counts too.
byId("seed").addEventListener("change", () => shuffle(byId("seed").value.trim() || newSeed()));
byId("seed").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  byId("seed").blur();
});
bindKeys(["s"], "Shuffle a new deal", () => shuffle(newSeed()));
board.takeKeys();
connectPresenting(link, () => setLook({ hide: true }));
connectShare(link, () => exportsOf(board));
openLink();
