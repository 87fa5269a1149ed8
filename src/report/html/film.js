// Steps through a rehearsed upgrade. Names are only ever set as text.

/**
 * The cluster once a node has been drained. A node goes by its index.
 * @typedef {object} Step
 * @property {number | null} drained
 * @property {[number, number | null][]} fullness The nodes that changed. Null is one that is not there.
 * @property {[string, number | null][]} moves Each pod, and its node now.
 */

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (part("step"));
/** @type {Step[]} */
const steps = JSON.parse(part("film").dataset.steps ?? "[]");
/** @type {HTMLElement[]} */
const nodes = [];
for (const node of document.querySelectorAll(".node")) {
  nodes[Number(node.getAttribute("data-node"))] = /** @type {HTMLElement} */ (node);
}
const names = nodes.map((node) => node.firstChild?.textContent ?? "");

/** @type {(position: number) => void} */
function drawNodes(position) {
  const { drained, moves } = steps[position];
  const fullness = new Map(steps.slice(0, position + 1).flatMap((step) => step.fullness));
  const receivers = new Set(moves.map(([, node]) => node));
  nodes.forEach((node, index) => {
    const percent = fullness.get(index) ?? null;
    node.classList.toggle("absent", percent === null);
    node.classList.toggle("drained", index === drained);
    node.classList.toggle("receives", index !== drained && receivers.has(index));
    node.style.setProperty("--full", `${percent ?? 0}%`);
    node.title = `${names[index]}: ${percent}% requested`;
    node.lastElementChild?.replaceChildren(`${percent}%`);
  });
}

/** @type {(move: [string, number | null], drained: number | null) => HTMLElement} */
function describe([pod, node], drained) {
  const item = document.createElement("li");
  if (node === null) {
    item.textContent = `${pod} has no node`;
    item.className = "marked";
  } else if (node === drained) {
    item.textContent = `${pod} cannot be evicted`;
    item.className = "removed";
  } else {
    item.textContent = `${pod} → ${names[node]}`;
  }
  return item;
}

/** @type {(wanted: number) => void} */
function show(wanted) {
  const position = Math.min(Math.max(wanted, 0), steps.length - 1);
  const { drained, moves } = steps[position];
  const outcome = moves.some(([, node]) => node === drained) ? "is stuck" : "is drained";
  slider.value = String(position);
  drawNodes(position);
  part("moves").replaceChildren(...moves.map((move) => describe(move, drained)));
  part("caption").textContent =
    drained === null ? "Before the upgrade" : `Step ${position}: ${names[drained]} ${outcome}`;
}

slider.addEventListener("input", () => show(Number(slider.value)));
part("back").addEventListener("click", () => show(Number(slider.value) - 1));
part("next").addEventListener("click", () => show(Number(slider.value) + 1));
// The last step is where it sticks, if it does.
show(steps.length - 1);
