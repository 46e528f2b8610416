// The Lab: asks for more games until there are enough, and keeps the link true to the run.
import { announce } from "../shared/announcer.js";
import { byId, showError } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { Link } from "../shared/link.js";
import { counted, grouped, newSeed, wholeNumber } from "../shared/numbers.js";
import { connectPresenting, hideInLink, isPresenting, linkHidesResult } from "../shared/presenting.js";
import { connectShare } from "../shared/share.js";
import { address, ask, Latest, linkParameters } from "../shared/server.js";
import { Results } from "./results.js";
import { SetupForm } from "./setup-form.js";

const FIRST_GAMES = 1_000_000;
// In a link, the second set-up's parameters begin with this.
const SECOND = "b.";

const results = new Results();
const forms = [...document.forms]
  .filter((form) => form.matches(".setup"))
  .map((form) => new SetupForm(form, runFromForms));
const link = new Link(currentAddress, openLink);
const running = new Latest((refusal) => {
  showError(byId("error"), refusal);
  showRunning(false);
});
/** The page's value: the set-ups being played, and how many games of each. */
let plan = { setups: [], games: 0 };
/** The games that were last asked for, which the next few are added to. */
let wantedGames = 0;
let isRunning = false;

const gamesPlayed = () => Math.max(0, ...(results.answer?.progress.map(({ tally }) => tally.games) ?? []));

function currentAddress() {
  const [first, second = {}] = plan.setups;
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
 * @param {{afresh?: boolean, isStep?: boolean}} [how]
 */
function run(setups, games, { afresh = false, isStep = true } = {}) {
  wantedGames = wholeNumber(String(games)) ?? 0;
  showRunning(true);
  running.run(async (signal) => {
    let answer = afresh ? null : results.answer;
    for (let slice = 0; !slice || !answer.done; slice += 1) {
      const body = { setups, games: String(games), log: byId("log").checked, progress: answer?.progress };
      answer = await ask("/ui/lab", { body, signal, isHeavy: true });
      if (!slice) link.show(() => showPlan(answer), { isStep });
      show(answer);
    }
    showRunning(false);
  });
}

/** @param {import("../shared/answers").LabRun} answer the first of a run, which has the set-ups as they were understood */
function showPlan({ columns }) {
  plan = { setups: columns.map(({ asked }) => asked), games: wantedGames };
  showComparing(columns.length > 1);
  plan.setups.forEach((setup, index) => {
    if (!forms[index].form.contains(document.activeElement)) forms[index].parameters = setup;
  });
  byId("seed").value = plan.setups[0].seed;
  showGames();
}

function showGames() {
  byId("games").value = grouped(plan.games);
}

/** @param {import("../shared/answers").LabRun} answer */
function show(answer) {
  showError(byId("error"), null);
  results.show(answer);
  const isComparing = answer.columns.length > 1;
  answer.columns.forEach(({ distinctDeals }, index) => forms[index].showCount(distinctDeals));
  const descriptions = answer.columns.map(
    ({ description }, index) => (isComparing ? `${"AB"[index]}: ` : "") + description,
  );
  byId("status").textContent =
    `${descriptions.join(". ")}. ${counted(gamesPlayed(), "game")}. Click a bar to watch one.`;
  byId("progress").value = answer.share;
  announce(() => `${counted(gamesPlayed(), "game")} played.`, !answer.done);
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
  showGames();
  showRunning(false);
  link.update();
}

function setupsInForms() {
  const seed = byId("seed").value.trim() || String(newSeed());
  byId("seed").value = seed;
  return forms.filter(({ form }) => !form.hidden).map(({ parameters }) => ({ ...parameters, seed }));
}

function runFromForms() {
  run(setupsInForms(), byId("games").value);
}

/** @param {number} games */
const add = (games) => run(setupsInForms(), (isRunning ? wantedGames : gamesPlayed()) + games);

/**
 * @param {Record<string, string>[]} setups
 * @param {string} games
 * @param {boolean} isStep
 */
function open(setups, games, isStep) {
  // Should they be refused, they are there to be mended.
  byId("games").value = games;
  setups.forEach((setup, index) => (forms[index].parameters = setup));
  showComparing(setups.length > 1);
  const seeded = setups.map((setup) => ({ ...setup, seed: byId("seed").value }));
  run(seeded, games, { isStep });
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
  open(setups, games ?? String(FIRST_GAMES), false);
}

byId("run").addEventListener("submit", (event) => {
  event.preventDefault();
  if (isRunning && !document.activeElement.matches("input")) return stop();
  if (!document.activeElement.matches("input") && byId("games").value === "0") byId("games").value = FIRST_GAMES;
  // With nothing left to play, Run shows the same run again from its start.
  const isRepeat = wholeNumber(byId("games").value) === plan.games && byId("seed").value === `${plan.setups[0]?.seed}`;
  run(setupsInForms(), byId("games").value, { afresh: isRepeat, isStep: !isRepeat });
});
byId("compare").addEventListener("change", ({ target }) => {
  forms[1].parameters = forms[0].parameters;
  showComparing(target.checked);
  forms[1].form.scrollIntoView({ block: "nearest" });
  runFromForms();
});
for (const button of byId("main").querySelectorAll("[data-add]")) {
  button.addEventListener("click", () => add(Number(button.dataset.add)));
}
for (const button of byId("published").querySelectorAll("[data-setups]")) {
  button.addEventListener("click", () => open(JSON.parse(button.dataset.setups), button.dataset.games, true));
}
byId("clear").addEventListener("click", () => run(setupsInForms(), 0));
byId("log").addEventListener("change", () => run(plan.setups, plan.games, { isStep: false }));
byId("hide").addEventListener("change", ({ target }) => {
  document.body.classList.toggle("hiding", target.checked);
  link.update();
});
byId("save-csv").addEventListener("click", () => results.answer && results.saveHistogram());
bindKeys([" ", "k"], "Run or stop", () => byId("start").click());
const tenTimes = () => add(Math.max(1, 9 * gamesPlayed()));
const aTenth = () => run(plan.setups, Math.floor(gamesPlayed() / 10));
bindKeys(["ArrowRight"], "Ten times the games", tenTimes);
bindKeys(["ArrowLeft"], "A tenth of the games", aTenth);
bindKeys(["PageDown"], "Ten times the games, while presenting", tenTimes, isPresenting);
bindKeys(["PageUp"], "A tenth of the games, while presenting", aTenth, isPresenting);
bindKeys(["l"], "Log scale", () => byId("log").click());
bindKeys(["h"], "Hide or reveal the results", () => byId("hide").click());
connectPresenting(link);
connectShare(link);
openLink();
