// The editor: givens, cages and regions, with a live verdict.

import { erases, Keypad, typedDigit } from "../board/keypad.js";
import { Selection } from "../board/selection.js";
import { BoardView } from "../board/view.js";
import { Zoom } from "../board/zoom.js";
import { readDigits } from "../digits.js";
import { ask } from "../engine.js";
import { BOARDS } from "../screens/home.js";
import { button, Choices, tool } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { fill, h, isForField } from "../shell/dom.js";
import { loadObject, store } from "../shell/storage.js";
import {
  drawingRequest,
  emptyDraft,
  regionsOf,
  repaired,
  withGivens,
  withoutCages,
  withRegion,
} from "./draft.js";
import { Source } from "./source.js";
import { VerdictPanel } from "./verdict.js";

const MODES = { givens: "Givens", cages: "Cages", regions: "Regions" };
/** @type {Record<string, string>} */
const ADVICE = {
  givens: "A digit moves on to the next cell, and 0 skips one.",
  cages: "Drag over a cage's cells, type its sum, and press Enter.",
  regions: "Drag over a region's cells, and press its number.",
};

/** @param {Visit} visit */
export async function enter({ query, signal }) {
  const drawn = async (/** @type {Puzzle} */ draft) => ({
    draft,
    board: await ask("app/board", drawingRequest(draft), signal),
  });
  const { draft, board } = await drawn({ ...emptyDraft("9"), ...loadObject("draft") }).catch(() =>
    drawn(emptyDraft("9")),
  );
  const editor = new Editor(draft, board, signal);
  const text = query.get("puzzle");
  if (text !== null) {
    await editor.source.read(text);
    // A reload must bring back the edits, and not the text.
    history.replaceState(null, "", "#/enter");
  }
  return editor.element;
}

class Editor {
  #earlier = /** @type {Puzzle[]} */ ([]);
  #pad = h("div");
  #advice = h("p", { class: "quiet" });
  #sum = h("input", {
    type: "number",
    min: 1,
    max: 325,
    inputmode: "numeric",
    "aria-label": "The cage's sum",
    placeholder: "Sum",
  });

  /**
   * @param {Puzzle} draft
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  constructor(draft, board, signal) {
    const draw = () => this.#draw();
    this.signal = signal;
    this.draft = draft;
    this.view = new BoardView(board, { label: "The puzzle being entered" });
    this.zoom = new Zoom(this.view);
    this.selection = new Selection(this.view, draw);
    this.keypad = new Keypad(board.size, "digits", (digit) => this.#write(digit));
    this.modes = new Choices("What to enter", MODES, draw, { kind: "segments" });
    this.modes.value = "givens";
    const mend = (/** @type {Edit[]} */ edits) =>
      this.#change(edits.reduce((draft, edit) => repaired(draft, this.view.board, edit), this.draft));
    this.verdict = new VerdictPanel(mend, draw, signal);
    this.source = new Source(
      (puzzle) => this.#change(puzzle),
      button("Board and rules", () => this.#openShape()),
      signal,
    );
    const submit = (/** @type {Event} */ event) => (event.preventDefault(), this.#makeCage());
    this.cageForm = h(
      "form",
      { class: "row cage-form", submit },
      this.#sum,
      h("button", { class: "button primary" }, "Make the cage"),
    );
    this.several = tool(
      "several",
      "Multi",
      () => ((this.selection.isAdding = !this.selection.isAdding), draw()),
    );
    this.undo = tool("undo", "Undo", () => this.#undo());
    const clear = tool("remove", "Clear", () =>
      this.#change(emptyDraft(this.draft.layout ?? String(this.draft.size))),
    );
    const tools = h(
      "div",
      { class: "tools" },
      this.undo,
      tool("erase", "Erase", () => this.#write(0)),
      this.several,
      clear,
    );
    this.element = h(
      "div",
      { class: "table editor" },
      h("div", { class: "heading" }, h("h1", {}, "Your own puzzle")),
      this.source.element,
      this.zoom.element,
      h(
        "div",
        { class: "side" },
        h("div", { class: "controls" }, this.modes.element, this.#advice, this.#pad, this.cageForm, tools),
        this.verdict.element,
      ),
    );
    fill(this.#pad, this.keypad.element);
    addEventListener(
      "keydown",
      (event) => !isForField(event) && this.#press(event) && event.preventDefault(),
      { signal },
    );
    this.verdict.judge(draft);
    draw();
  }

  #draw() {
    const [givens, entries] = [this.draft.givens, this.draft.entries ?? ""].map(readDigits);
    this.modes.offer((mode) => mode !== "regions" || !this.draft.layout);
    this.modes.value ??= "givens";
    const { value: mode } = this.modes;
    const regions = regionsOf(this.draft) ?? this.view.board.cells.map(({ region }) => region);
    this.view.show((cell) => ({
      given: givens[cell],
      entry: entries[cell],
      colour: mode === "regions" ? (regions[cell] % 9) + 1 : 0,
      states: [
        this.selection.cells.has(cell) ? "selected" : "",
        this.verdict.marked.includes(cell) ? "marked" : "",
      ],
    }));
    const lacking = (/** @type {number} */ digit) =>
      this.draft.size - regions.filter((region) => region === digit - 1).length;
    this.keypad.show(mode, (digit) => (mode === "regions" ? lacking(digit) : null));
    this.#advice.textContent = ADVICE[mode];
    this.#pad.hidden = mode === "cages";
    this.cageForm.hidden = mode !== "cages";
    this.several.ariaPressed = String(this.selection.isAdding);
    this.undo.ariaDisabled = String(this.#earlier.length === 0);
  }

  /**
   * Givens show at once. Other changes wait for their drawing, and are dropped if the engine refuses them.
   * @param {Puzzle} draft
   */
  async #change(draft, isUndoing = false) {
    const request = drawingRequest(draft);
    if (JSON.stringify(request) !== JSON.stringify(drawingRequest(this.draft))) {
      const board = await ask("app/board", request, this.signal);
      const hadFocus = this.view.grid.contains(document.activeElement);
      this.view = new BoardView(board, { label: "The puzzle being entered" });
      this.zoom.hold(this.view);
      this.selection.watch(this.view);
      if (board.size !== this.keypad.keys.length)
        this.keypad = new Keypad(board.size, "digits", (digit) => this.#write(digit));
      if (!this.keypad.element.isConnected) fill(this.#pad, this.keypad.element);
      if (hadFocus) this.view.cells[this.selection.focus].focus({ preventScroll: true });
    }
    if (!isUndoing) this.#earlier.push(this.draft);
    this.draft = draft;
    store("draft", JSON.stringify({ version: 1, ...draft }));
    this.#draw();
    this.verdict.judge(draft);
  }

  #undo() {
    const draft = this.#earlier.pop();
    return draft && this.#change(draft, true);
  }

  get #chosen() {
    return [...this.selection.cells].sort((one, other) => one - other);
  }

  get #names() {
    return this.#chosen.map((cell) => this.view.board.cells[cell].name);
  }

  /** @param {number} digit Or 0, to erase. */
  #write(digit, movesOn = digit > 0) {
    const [cells, { value: mode }] = [this.#chosen, this.modes];
    if (cells.length === 0) return;
    if (mode === "cages") this.#change(withoutCages(this.draft, this.#names));
    if (mode === "regions" && digit) this.#change(withRegion(this.draft, this.view.board, cells, digit - 1));
    if (mode !== "givens") return;
    this.#change(withGivens(this.draft, cells, digit));
    if (movesOn && cells.length === 1)
      this.selection.select([Math.min(cells[0] + 1, this.view.cells.length - 1)]);
  }

  async #makeCage() {
    const cells = this.#names;
    if (cells.length === 0) throw new Error("Select the cage's cells first");
    const [draft, sum] = [withoutCages(this.draft, cells), this.#sum.valueAsNumber || undefined];
    this.#sum.value = "";
    await this.#change({ ...draft, cages: [...draft.cages, { sum, cells }] });
    const caged = this.view.board.cageCells.flat();
    const free = this.view.cells.findIndex((_, cell) => !caged.includes(cell));
    this.selection.select(free < 0 || this.selection.isAdding ? [] : [free]);
  }

  #openShape() {
    /** @type {Choices} */
    const boards = new Choices("Start again with", BOARDS, () =>
      this.#change(emptyDraft(boards.value)).finally(show),
    );
    const change = () => this.#change({ ...this.draft, rules: rules.values }).finally(show);
    const rules = new Choices("Extra rules", { diagonal: "X", windoku: "Windoku" }, change, {
      several: true,
    });
    const boxes = button("Replace the regions by boxes", () =>
      this.#change({ ...this.draft, regions: undefined }).finally(show),
    );
    const show = () => {
      boards.value = this.draft.layout ?? String(this.draft.size);
      rules.values = this.draft.rules ?? [];
      boxes.hidden = !this.draft.regions;
    };
    show();
    const dialog = openDialog(
      "Board and rules",
      boards.element,
      rules.element,
      boxes,
      button("Done", () => dialog.close(), "primary"),
    );
  }

  /**
   * Tells whether the key did anything.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const { key, target } = event;
    const { digit } = typedDigit(event, this.draft.size, "digits");
    const [isCaging, isOnBoard] = [
      this.modes.value === "cages",
      this.view.grid.contains(document.activeElement),
    ];
    if (!(target instanceof HTMLInputElement && key.startsWith("Arrow")) && this.selection.press(event))
      return true;
    if (event.ctrlKey || event.metaKey) return key === "z" && (this.#undo(), true);
    if (isCaging && /^\d$/.test(key)) this.#sum.value = (this.#sum.value + key).slice(-3);
    else if (isCaging && key === "Backspace" && this.#sum.value)
      this.#sum.value = this.#sum.value.slice(0, -1);
    else if (isCaging && key === "Enter" && isOnBoard) this.#makeCage();
    else if (digit && !isCaging) this.#write(digit);
    else if (erases(event) || (key === " " && isOnBoard)) this.#write(0, key.length === 1);
    else return false;
    return true;
  }
}
