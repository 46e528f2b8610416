// The playback page: decides which deal is on the table, and keeps the link true to it.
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
import { RuleOptions } from "./rule-options.js";
import { Trace } from "./trace.js";

const START = { round: 0, move: 0 };
const FIRST_GAME = byId("board").dataset.game;
const IS_HOME = location.pathname === address("/");

const board = new Board(pick);
const { playback } = board;
const changes = new Changes((parameters) => watch(gameName(), parameters, { play: false, isChange: true }));
const pasteBox = new PasteBox((isNew) => readPaste({ isNew }));
const pasting = new Pasting(readPaste);
const dealList = new DealList((deal) => watch(deal.result.game, deal.link, { pasted: deal }));
const ruleOptions = new RuleOptions((name, value) =>
  watch(gameName(), { ...board.trace?.link, [name]: value, picks: "" }, { play: playback.playing }),
);
const openTab = connectTabs(document.querySelector("[role=tablist]"));
const link = new Link(currentAddress, openLink);
const loading = new Latest((refusal) => {
  // A game that played on would pass for the one that was refused.
  playback.pause();
  if (!pasting.showRefusal(refusal, gameName())) pasteBox.showRefusal(refusal, dealAsked);
});
/** The deal last asked for by link, which a refusal then points into. None while a paste is being read. */
let dealAsked = null;
/** The bare address stays bare while its example plays, until the viewer does something. */
let isExample = false;

const gameName = () => board.trace?.game.name ?? FIRST_GAME;

/** @param {boolean} [isWanted] even for the example */
function currentAddress(isWanted) {
  if (!board.trace) return null;
  if (isExample && !isWanted && (playback.playing || !playback.progress)) return null;
  const { round, move } = playback.cursor;
  const switches = { xray: byId("xray").checked, hide: hideInLink() };
  return address(`/${gameName()}`, { ...board.trace.link, round, move: move || null, ...switches });
}

/**
 * Puts a deal on the table.
 * @param {string} game
 * @param {Record<string, any>} parameters the deal, its rules and its seed, as in a link
 * @param {{cursor?: object, play?: boolean, pasted?: object, isNewStep?: boolean, isChange?: boolean}} [how]
 */
function watch(game, parameters, how = {}) {
  const { cursor = START, play = true, pasted = null, isNewStep = true, isChange = false } = how;
  dealAsked = parameters.deal;
  return loading.run(async (signal) => {
    const trace = new Trace(await ask(`/ui/trace/${game}`, { parameters, signal }));
    const isFirst = !board.trace && !isNewStep;
    if (isNewStep) link.push();
    isExample = !isNewStep && !location.search;
    playback.pause();
    if (!isChange) changes.forget();
    board.load(trace, cursor, pasted, changes.ghost);
    changes.load(trace);
    ruleOptions.load(trace);
    dealList.mark(pasted, trace.game.roundName);
    showGame(trace);
    const isPasted = pasting.follow(trace.link.deal, game, pasted);
    // The viewer may have typed on while this was on its way.
    pasteBox.show(isPasted ? pasting.text : trace.link.deal, { isPasted, sparesDraft: isFirst || Boolean(pasted) });
    if (play && !prefersStillness()) playback.play();
  });
}

/** @param {Trace} trace */
function showGame({ game, link: parameters }) {
  pasteBox.showRefusal(null);
  byId("seed").value = parameters.seed ?? "";
  if (isExample) return;
  document.title = `${game.title} · Cardsim`;
  if (byId("game-title")) byId("game-title").textContent = game.title;
  for (const tab of document.querySelectorAll(".site-header nav a")) {
    tab.ariaCurrent = tab.pathname.endsWith(`/${game.name}`) ? "page" : null;
  }
}

function openLink() {
  const parameters = linkParameters();
  const games = [...document.querySelectorAll("[data-rules-of]")].map(({ dataset }) => dataset.rulesOf);
  const game = games.find((name) => location.pathname.endsWith(`/${name}`)) ?? FIRST_GAME;
  byId("xray").checked = parameters.xray === "1";
  byId("hide").checked = linkHidesResult();
  const how = { cursor: cursorIn(parameters), play: !("round" in parameters), isNewStep: false };
  watch(game, parameters, how).then(() => {
    if (!board.trace && !byId("paste-error").hidden)
      byId("sentence").textContent = "This link cannot be played as it is.";
  });
}

/**
 * @param {import("./pasting.js").Asked} asked
 * @param {string} [text]
 */
function readPaste(asked, text = pasteBox.text) {
  dealAsked = null;
  loading.run(async (signal) => {
    // A deal that is edited in the box keeps the rules that it was played under.
    const rules = { ...(pasteBox.isFromTable && board.trace?.link), picks: "", ...ruleOptions.chosen };
    // The home page opens on a game that the viewer did not choose.
    const isChosen = !IS_HOME || gameName() !== FIRST_GAME || Object.keys(ruleOptions.chosen).length > 0;
    const deals = await pasting.read({ text, game: isChosen ? gameName() : null, rules }, asked, signal);
    const [first] = deals;
    pasteBox.accept(first.result.notes.length > 0);
    dealList.load(deals);
    openTab(deals.length > 1 ? "deals" : "rounds");
    await watch(first.result.game, first.link, { pasted: first });
    // On a phone the table and the notes do not fit one screen, and a warning must not be missed.
    const hasWarning = first.result.notes.length + first.result.ignored.length > 0;
    byId(hasWarning ? "result" : "table").scrollIntoView({ block: "nearest" });
  });
}

/** @param {string|number} seed */
function shuffle(seed) {
  watch(gameName(), { ...board.trace?.link, deal: "", picks: "", seed });
}

/**
 * Later picks are dropped: they were made in a game that no longer happens.
 * @param {number} number
 * @param {number} choice
 */
async function pick(number, choice) {
  const picks = (board.trace.link.picks ?? "").slice(0, number).padEnd(number, "0") + choice;
  const { cursor, playing } = playback;
  if (!(await watch(gameName(), { ...board.trace.link, picks }, { cursor, play: false }))) return;
  playback.stepMove(1);
  if (playing) playback.play();
}

playback.onChange(() => {
  link.update();
  dealList.hideResults(byId("hide").checked);
});
byId("shuffle").addEventListener("click", () => shuffle(newSeed()));
byId("seed").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  shuffle(event.target.value.trim() || newSeed());
});
bindKeys(["s"], "Shuffle a new deal", () => shuffle(newSeed()));
connectPresenting(link);
connectShare(link, () => exportsOf(board.trace));
openLink();
