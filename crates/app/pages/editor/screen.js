// The editor: givens, cages and regions, with a live verdict.

import { erases, Keypad, typedDigit } from "../board/keypad.js";
import { Selection } from "../board/selection.js";
import { BoardView, indexOf } from "../board/view.js";
import { Zoom } from "../board/zoom.js";
import { readDigits } from "../digits.js";
import { ask, newestOnly, Refusal } from "../engine.js";
import { BOARDS } from "../screens/order.js";
import { button, Choices, tool } from "../shell/controls.js";
import { openDialog, warn } from "../shell/dialogs.js";
import { fill, h, onKeys } from "../shell/dom.js";
import {
  drawingRequest,
  emptyDraft,
  regionsOf,
  repaired,
  withGivens,
  withoutCages,
  withRegion,
} from "./draft.js";
import { Drafts } from "./drafts.js";
import { Source } from "./source.js";
import { VerdictPanel } from "./verdict.js";

const MODES = { givens: "Givens", cages: "Cages", regions: "Regions" };
/** @type {Record<string, string>} */
const ADVICE = {
  givens: "A digit moves on to the next cell. Skip, or 0, leaves one empty.",
  cages: "Drag over a cage's cells, type its sum, and press Enter.",
  regions: "Drag over a region's cells, and press its number.",
};

/** @param {Visit} visit */
export async function enter({ query, signal }) {
  const editor = new Editor(await ask("app/board", drawingRequest(emptyDraft("9")), signal), signal);
  await editor.refresh().catch(() => signal.throwIfAborted());
  const text = query.get("puzzle");
  if (text !== null) {
    await editor.source.read(text);
    // A reload must bring back the edits, and not the text.
    history.replaceState(null, "", "#/enter");
  }
  return editor.element;
}

class Editor {
  #drafts = new Drafts();
  /** The request that the board on show was drawn from. */
  #drawn = JSON.stringify(drawingRequest(emptyDraft("9")));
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
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    const draw = () => this.#draw();
    const [view, keypad] = this.#instruments(board);
    this.fresh = newestOnly(signal);
    this.view = view;
    this.keypad = keypad;
    this.zoom = new Zoom(this.view);
    this.selection = new Selection(this.view, draw);
    this.modes = new Choices("What to enter", MODES, draw, { kind: "segments" });
    const mend = (/** @type {Edit[]} */ edits) =>
      this.#change(edits.reduce((draft, edit) => repaired(draft, this.view.board, edit), this.draft));
    this.verdict = new VerdictPanel(mend, draw, signal);
    const take = (/** @type {Puzzle} */ puzzle) => (this.#drafts.add(puzzle), this.refresh());
    this.source = new Source(
      take,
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
    this.undo = tool("undo", "Undo", () => this.#undo());
    this.skip = tool("next", "Skip", () => this.#write(0, true));
    const clear = tool("remove", "Clear", () =>
      this.#change(emptyDraft(this.draft.layout ?? String(this.draft.size))),
    );
    const tools = h(
      "div",
      { class: "tools" },
      this.undo,
      tool("erase", "Erase", () => this.#write(0)),
      this.skip,
      this.selection.switch(),
      clear,
    );
    const controls = h(
      "div",
      { class: "controls" },
      this.modes.element,
      this.#pad,
      this.cageForm,
      tools,
      this.#advice,
    );
    this.element = h(
      "div",
      { class: "table editor" },
      h("div", { class: "heading" }, h("h1", {}, "Your own puzzle")),
      this.source.element,
      this.zoom.element,
      h("div", { class: "side" }, controls, this.verdict.element),
    );
    this.selection.keepFocusFrom(controls);
    onKeys((event) => this.#press(event), signal);
    addEventListener("storage", ({ key }) => key?.endsWith(".drafts") && this.refresh(), { signal });
  }

  get draft() {
    return this.#drafts.current;
  }

  /**
   * @param {Board} board
   * @returns {[BoardView, Keypad]}
   */
  #instruments(board) {
    const keypad =
      board.size === this.keypad?.keys.length
        ? this.keypad
        : new Keypad(board.size, "digits", (digit) => this.#write(digit));
    if (keypad !== this.keypad) fill(this.#pad, keypad.element);
    return [new BoardView(board, { label: "The puzzle being entered" }), keypad];
  }

  #draw() {
    const { draft } = this;
    const [givens, entries] = [draft.givens, draft.entries ?? ""].map(readDigits);
    this.modes.offer((mode) => mode !== "regions" || !draft.layout);
    const mode = (this.modes.value ??= "givens");
    const regions = regionsOf(draft) ?? this.view.board.cells.map(({ region }) => region);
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
      draft.size - regions.filter((region) => region === digit - 1).length;
    this.keypad.show(mode, (digit) => (mode === "regions" ? lacking(digit) : null));
    this.#advice.textContent = ADVICE[mode];
    this.#pad.hidden = mode === "cages";
    this.cageForm.hidden = mode !== "cages";
    this.skip.hidden = mode !== "givens";
    this.undo.ariaDisabled = String(!this.#drafts.canUndo);
  }

  /** Givens show at once, and the rest when its drawing comes. A draft that cannot be drawn is taken back. */
  async refresh() {
    const [signal, request] = [this.fresh(), drawingRequest(this.draft)];
    this.#draw();
    this.verdict.judge(this.draft);
    if (JSON.stringify(request) === this.#drawn) return;
    const board = await ask("app/board", request, signal).catch((error) => {
      if (error instanceof Refusal) this.#undo();
      throw error;
    });
    const hadFocus = this.view.grid.contains(document.activeElement);
    this.#drawn = JSON.stringify(request);
    [this.view, this.keypad] = this.#instruments(board);
    this.zoom.hold(this.view);
    this.selection.watch(this.view);
    if (hadFocus && this.selection.cells.size > 0)
      this.view.cells[this.selection.focus].focus({ preventScroll: true });
    this.#draw();
  }

  /** @param {Puzzle} draft */
  #change(draft) {
    this.source.forget();
    this.#drafts.add(draft);
    return this.refresh();
  }

  #undo() {
    this.#drafts.undo();
    return this.refresh();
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
    if (mode === "givens") this.#change(withGivens(this.draft, cells, digit));
    if (this.selection.isAdding) this.selection.select([]);
    else if (mode === "givens" && movesOn && cells.length === 1) {
      this.selection.select([Math.min(cells[0] + 1, this.view.cells.length - 1)]);
    }
  }

  /** As in a line of text, it takes back the last digit. */
  #backspace() {
    const [cell, ...others] = this.#chosen;
    if (others.length === 0 && cell > 0 && this.draft.givens[cell] === ".") this.selection.select([cell - 1]);
    this.#write(0);
  }

  #makeCage() {
    const cells = this.#names;
    if (cells.length === 0) return warn("Select the cage's cells first.");
    const [draft, sum] = [withoutCages(this.draft, cells), this.#sum.valueAsNumber || undefined];
    const cages = [...draft.cages, { sum, cells }];
    this.#sum.value = "";
    this.#change({ ...draft, cages });
    const caged = cages.flatMap((cage) => cage.cells.map((name) => indexOf(this.view.board, name)));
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
    else if (key === "Backspace" && this.modes.value === "givens") this.#backspace();
    else if (digit && !isCaging) this.#write(digit);
    else if (erases(event) || (key === " " && isOnBoard)) this.#write(0, key.length === 1);
    else return false;
    return true;
  }
}
