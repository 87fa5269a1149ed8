// Filters the findings, and steps through a rehearsed upgrade. Names are only ever set as text.

/**
 * A pod, its node now, why it cannot be evicted, and the anchor of the finding on that.
 * @typedef {[string, number | null, string | null, string | null]} Move
 */

/**
 * The cluster once a node has been drained. A node goes by its index.
 * @typedef {object} Step
 * @property {number | null} drained
 * @property {[number, number | null][]} fullness The nodes that changed. Null is one that is not there.
 * @property {Move[]} moves
 */

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(wanted: string) => void} */
function filter(wanted) {
  for (const item of document.querySelectorAll("[data-name]")) {
    const name = item.getAttribute("data-name") ?? "";
    item.toggleAttribute("hidden", !name.toLowerCase().includes(wanted));
  }
  for (const others of document.querySelectorAll("details.alike")) {
    const hasMatch = others.querySelector("article:not([hidden])") !== null;
    others.toggleAttribute("hidden", !hasMatch);
    others.toggleAttribute("open", hasMatch && wanted !== "");
  }
}

/** @type {(move: Move, names: string[]) => HTMLElement} */
function describe([pod, node, reason, anchor], names) {
  const item = document.createElement("li");
  if (reason !== null) {
    const link = document.createElement("a");
    link.textContent = `${pod} cannot be evicted`;
    link.href = `#${encodeURIComponent(anchor ?? "findings")}`;
    item.replaceChildren(link, reason && `: ${reason}`);
    item.className = "removed";
  } else if (node === null) {
    item.textContent = `${pod} has no node`;
    item.className = "marked";
  } else {
    item.textContent = `${pod} → ${names[node]}`;
  }
  return item;
}

/** @type {(steps: Step[]) => void} */
function play(steps) {
  const slider = /** @type {HTMLInputElement} */ (part("step"));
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

  /** @type {(wanted: number) => void} */
  function show(wanted) {
    const position = Math.min(Math.max(wanted, 0), steps.length - 1);
    const { drained, moves } = steps[position];
    const stuck = moves.filter(([, , reason]) => reason !== null);
    const moved = moves.filter(([, , reason]) => reason === null);
    const outcome = stuck.length > 0 ? "is stuck" : "is drained";
    const edge = position === 0 ? "Before the upgrade" : "After the upgrade";
    slider.value = String(position);
    drawNodes(position);
    part("moves").replaceChildren(...[...stuck, ...moved].map((move) => describe(move, names)));
    part("caption").textContent =
      drained === null ? edge : `Step ${position}: ${names[drained]} ${outcome}`;
  }

  slider.addEventListener("input", () => show(Number(slider.value)));
  part("back").addEventListener("click", () => show(Number(slider.value) - 1));
  part("next").addEventListener("click", () => show(Number(slider.value) + 1));
  // The last step is where it sticks, if it does.
  show(steps.length - 1);
}

const field = /** @type {HTMLInputElement} */ (part("filter"));
field.addEventListener("input", () => filter(field.value.trim().toLowerCase()));
const steps = document.getElementById("film")?.dataset.steps;
if (steps) {
  play(JSON.parse(steps));
}
