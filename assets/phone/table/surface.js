// A canvas with the game's painter on it. It recovers when a lost WebGL context comes back.

/** @import { Sight } from "./camera.js" */
/** @import { Shot } from "./painter.js" */
/** @import { Piece } from "./pieces.js" */
import { decor, decorListeners } from "./decor.js";
import { Painter } from "./painter.js";

const { document, Image } = globalThis;

// More pixels than these cost battery, and cannot be seen.
const SHARPEST = 2, MOST_PIXELS = 3e6;

export class Surface {
  canvas = document.createElement("canvas");
  #gl = this.canvas.getContext("webgl2", { alpha: false });
  #painter = this.#gl && new Painter(this.#gl);
  #wood = Object.assign(new Image(), { src: "table/wood.png", onload: () => this.#addWood() });
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    decorListeners.add(redraw);
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // This asks for it back.
      this.#painter = null;
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.#painter = this.#gl && new Painter(this.#gl);
      this.#addWood();
    });
  }

  get works() {
    return Boolean(this.#gl);
  }

  /** A browser allows only a few contexts, and may be slow to collect this one. */
  close() {
    decorListeners.delete(this.#redraw);
    this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }

  /** @param {Sight} sight @param {number[]} size In CSS pixels. @param {Shot} shot */
  draw(sight, size, shot) {
    const { canvas } = this, most = Math.min(SHARPEST, Math.sqrt(MOST_PIXELS / size[0] / size[1]));
    const scale = Math.min(globalThis.devicePixelRatio, this.#painter?.isSoftware ? 1 : most);
    const [w, h] = size.map((n) => Math.round(n * scale));
    if (canvas.width !== w || canvas.height !== h) [canvas.width, canvas.height] = [w, h];
    this.#painter?.draw(sight, size, shot);
  }

  /**
   * Draws a piece on a small canvas, with a cube at most `most` pixels across.
   * @param {HTMLCanvasElement} canvas @param {Piece} piece
   * @param {number[]} angles @param {number} most
   */
  thumbnail(canvas, piece, angles, most) {
    const sharp = Math.min(globalThis.devicePixelRatio, SHARPEST);
    const size = [canvas.clientWidth, canvas.clientHeight].map((n) => Math.round(n * sharp));
    const key = `${[piece.mark, piece.cubes, angles, size, decor.finish]}`;
    if (!this.#painter || !size.every(Boolean) || canvas.dataset.shows === key) return;
    const image = this.#painter.thumbnail(piece, angles, size, most * sharp);
    if (this.#gl?.isContextLost()) return;
    [canvas.width, canvas.height, canvas.dataset.shows] = [size[0], size[1], key];
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  #addWood() {
    if (this.#wood.naturalWidth) this.#painter?.setWood(this.#wood);
    this.#redraw();
  }
}
