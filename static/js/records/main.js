// The records page. Its link holds the gallery's order and the deals being compared.
import { Chart } from "../shared/chart.js";
import { byId } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { LoopPicture } from "../shared/loop-picture.js";
import { address, linkParameters } from "../shared/server.js";
import { Comparison } from "./comparison.js";
import { arrangeGallery, GALLERY_FIELDS } from "./gallery.js";
import { connectHunt } from "./hunt.js";

const link = new Link(currentAddress, openLink);
const comparison = new Comparison(link);

function currentAddress() {
  const fields = GALLERY_FIELDS.map((id) => [id, byId(id).value]);
  return address("/records", { ...Object.fromEntries(fields), compare: comparison.deals.join(" ") || "none" });
}

function openLink() {
  const parameters = linkParameters();
  for (const id of GALLERY_FIELDS) {
    byId(id).value = parameters[id] ?? "";
    if (byId(id).selectedIndex < 0) byId(id).selectedIndex = 0;
  }
  arrangeGallery();
  comparison.open(parameters.compare === "none" ? [] : parameters.compare?.split(" "));
}

for (const id of GALLERY_FIELDS) {
  byId(id).addEventListener("input", () => {
    arrangeGallery();
    link.update();
  });
}
const timeline = new Chart(byId("timeline"), { onClick: ({ customdata }) => location.assign(customdata) });
timeline.show(JSON.parse(byId("timeline").dataset.figure));
new LoopPicture().show("beggar", { deal: byId("loop").dataset.deal });
connectHunt();
openLink();
