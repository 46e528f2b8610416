// The records page. Its link holds the gallery's order and the deals being compared.
import { Chart } from "../shared/chart.js";
import { byId } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { LoopPicture } from "../shared/loop-picture.js";
import { address, linkParameters } from "../shared/server.js";
import { server } from "../shared/source.js";
import { Comparison } from "./comparison.js";
import { GALLERY_FIELDS, showGallery } from "./gallery.js";
import { connectHunt } from "./hunt.js";

const link = new Link(currentAddress, openLink);
const comparison = new Comparison(link);
/** @type {import("./gallery.js").Order} */
let order = {};

function currentAddress() {
  return address("/records", { ...order, compare: comparison.deals.join(" ") || "none" });
}

function openLink() {
  const parameters = linkParameters();
  order = showGallery(parameters);
  comparison.open(parameters.compare === "none" ? [] : parameters.compare?.split(" "));
}

for (const id of GALLERY_FIELDS) {
  const change = () => (order = showGallery({ ...order, [id]: byId(id).value }));
  byId(id).addEventListener("input", () => link.step(change, id === "search" ? id : undefined));
}
const timeline = new Chart(byId("timeline"), { onClick: ({ customdata }) => location.assign(customdata) });
timeline.show(JSON.parse(byId("timeline").dataset.figure));
new LoopPicture(byId("loop-section"), { source: server }).draw("beggar", { deal: byId("endless").dataset.deal });
connectHunt();
openLink();
