// A figure to pick zones on. It shows only the zones that the field allows.
import { h, pressable } from "./page.js";

// Each zone's boxes: x, y, width, height. The figure faces the player, so its right is on the left.
const pair = (x, y, width, height) => [[x, y, width, height], [160 - x - width, y, width, height]];
const PARTS = {
  head: [[64, 2, 32, 34]], neck: [[68, 37, 24, 15]], shoulder: pair(26, 53, 28, 34), chest: [[55, 53, 50, 42]],
  belly: [[55, 96, 50, 32]], groin: [[66, 129, 28, 20]], elbow: pair(22, 88, 26, 22), forearm: pair(19, 111, 26, 30),
  hand: pair(15, 142, 27, 25), thigh: pair(51, 150, 28, 42), knee: pair(51, 193, 28, 22), shin: pair(51, 216, 28, 36),
  foot: pair(43, 253, 36, 22),
};
const LIMBS = {
  head: [[62, 8, 36, 42]], torso: [[55, 53, 50, 92]], right_arm: [[24, 53, 28, 108]], left_arm: [[108, 53, 28, 108]],
  right_leg: [[51, 148, 28, 126]], left_leg: [[81, 148, 28, 126]],
};

export function drawBody(id, zones, chosen, name, pick) {
  const layout = [PARTS, LIMBS].find((each) => Object.keys(each).filter((zone) => zones.includes(zone)).length >= 4);
  if (!layout) return null;
  return h("svg:svg", { class: "body", viewBox: "0 0 160 278", role: "group" },
    Object.entries(layout).filter(([zone]) => zones.includes(zone)).map(([zone, boxes]) =>
      h("svg:g", { id: `${id}-${zone}`, class: chosen.includes(zone) ? "chosen" : "", ...pressable(name(zone), () => pick(zone)) },
        h("svg:title", {}, name(zone)),
        boxes.map(([x, y, width, height]) => h("svg:rect", { x, y, width, height, rx: zone === "head" ? 15 : 7 })))));
}
