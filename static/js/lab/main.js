// The Lab: asks for more games until there are enough, and keeps the link true to the run.
import { announce } from "../shared/announcer.js";
import { byId, showError } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { Link } from "../shared/link.js";
import { counted, grouped, newSeed, wholeNumber } from "../shared/numbers.js";
import { connectPresenting, hideInLink, linkHidesResult } from "../shared/presenting.js";
import { connectShare } from "../shared/share.js";
import { address, ask, Latest, linkParameters } from "../shared/server.js";
import { Results } from "./results.js";
import { SetupForm } from "./setup-form.js";

const FIRST_GAMES = 1_000_000;
// In a link, the second set-up's parameters begin with this.
const SECOND = "b.";

const results = new Results();
const forms = [...document.querySelectorAll(".setup")].map((form) => new SetupForm(form, runFromForms));
const link = new Link(currentAddress, openLink);
const running = new Latest((refusal) => {
  showError(byId("error"), refusal);
  showRunning(false);
});
/** The set-ups being played, and how many games of each are wanted. */
let plan = { setups: [], games: 0 };
let isRunning = false;

const gamesPlayed = () => Math.max(0, ...(results.answer?.progress.map(({ tally }) => tally.games) ?? []));

function currentAddress() {
  if (!results.answer) return null;
  const [first, second = {}] = results.answer.progress.map(({ setup }) => setup);
  const prefixed = Object.entries(second)
    .filter(([name]) => name !== "seed")
    .map(([name, value]) => [SECOND + name, value]);
  const switches = { log: byId("log").checked, hide: hideInLink() };
  return address("/lab", { ...first, ...Object.fromEntries(prefixed), games: plan.games, ...switches });
}

/**
 * Plays until there are that many games, keeping those that are there if the set-ups are the same.
 * @param {Record<string, string|number>[]} setups
 * @param {string|number} games
 * @param {boolean} [afresh]
 */
function run(setups, games, afresh = false) {
  plan = { setups, games: wholeNumber(String(games)) ?? games };
  showRunning(true);
  running.run(async (signal) => {
    let answer = afresh ? null : results.answer;
    do {
      const body = { setups, games: String(games), log: byId("log").checked, progress: answer?.progress };
      answer = await ask("/ui/lab", { body, signal, isHeavy: true });
      show(answer);
    } while (!answer.done);
    showRunning(false);
  });
}

/** @param {Record<string, any>} answer */
function show(answer) {
  showError(byId("error"), null);
  results.show(answer);
  const isComparing = answer.columns.length > 1;
  showComparing(isComparing);
  answer.columns.forEach(({ distinctDeals }, index) => {
    if (!forms[index].form.contains(document.activeElement)) forms[index].parameters = answer.progress[index].setup;
    forms[index].showCount(distinctDeals);
  });
  const descriptions = answer.columns.map(
    ({ description }, index) => (isComparing ? `${"AB"[index]}: ` : "") + description,
  );
  byId("status").textContent =
    `${descriptions.join(". ")}. ${counted(gamesPlayed(), "game")}. Click a bar to watch one.`;
  byId("progress").value = answer.share;
  announce(() => `${counted(gamesPlayed(), "game")} played.`, !answer.done);
  link.update();
}

/** @param {boolean} isComparing */
function showComparing(isComparing) {
  byId("compare").checked = isComparing;
  forms[1].form.hidden = !isComparing;
  document.body.classList.toggle("comparing", isComparing);
}

/** @param {boolean} nowRunning */
function showRunning(nowRunning) {
  isRunning = nowRunning;
  byId("start").textContent = isRunning ? "Stop" : "Run";
}

function stop() {
  running.abandon();
  plan.games = gamesPlayed();
  showRunning(false);
  link.update();
}

function setupsInForms() {
  const seed = byId("seed").value.trim() || String(newSeed());
  byId("seed").value = seed;
  return forms.filter(({ form }) => !form.hidden).map(({ parameters }) => ({ ...parameters, seed }));
}

function runFromForms() {
  link.push();
  run(setupsInForms(), byId("games").value);
}

/** @param {number} games */
const add = (games) => run(plan.setups, Math.max(0, (isRunning ? plan.games : gamesPlayed()) + games));

/**
 * @param {Record<string, string>[]} setups
 * @param {string} games
 */
function open(setups, games) {
  const count = wholeNumber(games);
  byId("games").value = count === null ? games : grouped(count || FIRST_GAMES);
  setups.forEach((setup, index) => (forms[index].parameters = setup));
  showComparing(setups.length > 1);
  run(
    setups.map((setup) => ({ ...setup, seed: byId("seed").value })),
    games,
  );
}

function openLink() {
  const { games, seed, log, ...rest } = linkParameters();
  const second = Object.entries(rest).filter(([name]) => name.startsWith(SECOND));
  byId("seed").value = seed ?? 1;
  byId("log").checked = log === "1";
  byId("hide").checked = linkHidesResult();
  document.body.classList.toggle("hiding", linkHidesResult());
  const setups = second.length
    ? [rest, Object.fromEntries(second.map(([name, value]) => [name.slice(SECOND.length), value]))]
    : [rest];
  open(setups, games ?? String(FIRST_GAMES));
}

byId("run").addEventListener("submit", (event) => {
  event.preventDefault();
  if (isRunning && !document.activeElement.matches("input")) return stop();
  // With nothing left to play, Run shows the same run again from its start.
  run(setupsInForms(), byId("games").value, wholeNumber(byId("games").value) === gamesPlayed());
});
byId("compare").addEventListener("change", ({ target }) => {
  forms[1].parameters = forms[0].parameters;
  showComparing(target.checked);
  forms[1].form.scrollIntoView({ block: "nearest" });
  runFromForms();
});
for (const button of document.querySelectorAll("[data-add]")) {
  button.addEventListener("click", () => add(Number(button.dataset.add)));
}
for (const button of document.querySelectorAll("[data-setups]")) {
  button.addEventListener("click", () => {
    link.push();
    open(JSON.parse(button.dataset.setups), button.dataset.games);
  });
}
byId("clear").addEventListener("click", () => run(setupsInForms(), 0));
byId("log").addEventListener("change", () => add(0));
byId("hide").addEventListener("change", ({ target }) => {
  document.body.classList.toggle("hiding", target.checked);
  link.update();
});
byId("save-csv").addEventListener("click", () => results.answer && results.saveHistogram());
bindKeys([" ", "k"], "Run or stop", () => byId("start").click());
bindKeys(["PageDown", "ArrowRight"], "Ten times the games", () => add(Math.max(1, 9 * gamesPlayed())));
bindKeys(["PageUp", "ArrowLeft"], "A tenth of the games", () => run(plan.setups, Math.floor(gamesPlayed() / 10)));
bindKeys(["l"], "Log scale", () => byId("log").click());
bindKeys(["h"], "Hide or reveal the results", () => byId("hide").click());
connectPresenting(link);
connectShare(link);
openLink();
