// @ts-check
// Draws the table, its shadows and its pieces with the game's own shaders.

import { fitted, minus } from "./camera.js";
import { decor } from "./decor.js";
import { MATERIALS } from "./game.js";
import { Cache, offScreen, program, texture, uploaded } from "./gl.js";
import { bounds, cornersOf, GRID } from "./grid.js";
import { lightAround } from "./light.js";
import { meshOf, pose } from "./pieces.js";

/** @import { Sight } from "./camera.js" */
/** @import { GL, Values } from "./gl.js" */
/** @import { Cubes } from "./grid.js" */
/** @import { Piece } from "./pieces.js" */
/**
 * @typedef {object} Shot
 * @property {Piece[]} pieces They are drawn in this order.
 * @property {Cubes} shade These cubes cast shadows.
 * @property {Cubes} footprint These cast a fainter one, on the table only.
 * @property {number[]} [mat] Its corner's x and z, its width and its depth.
 */
/** @typedef {{origin: number[], size: number[], placing: Values}} Box */
/** @typedef {Box & {volume: WebGLTexture, floor: WebGLTexture}} Light */

const X_RAY_OPACITY = 0.4, FOOTPRINT_OPACITY = 0.45;
const AT_REST = pose([0, 0, 0]);

/**
 * Returns the shader of a material that has studs. All the others share the ghost's.
 * @param {number} material
 */
function solidShader(material) {
  if (material !== MATERIALS.plastic) return material === MATERIALS.brix ? "brix" : null;
  return decor.finish === "plastic" ? "plastic" : `finish_${decor.finish}`;
}

/** Everything in it is lost with its context, so a restored context needs another painter. */
export class Painter {
  #gl;
  #sun;
  #wood;
  #meshes;
  #lights;
  /** @type {Cache<(values: Values) => void>} */ #programs = new Cache(Infinity);
  /** @type {Cache<ImageData>} */ #thumbnails = new Cache(96);

  /** @param {GL} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#meshes = new Cache(96, (/** @type {ReturnType<uploaded>} */ mesh) => mesh.dispose());
    this.#lights = new Cache(12, (/** @type {Light} */ { volume, floor }) => {
      gl.deleteTexture(volume);
      gl.deleteTexture(floor);
    });
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.#sun = { placing: {}, volume: this.#volume([1, 1, 1], Uint8Array.of(255, 0, 255, 0)) };
    this.#wood = this.#grey([1, 1], Uint8Array.of(128), gl.REPEAT);
    const about = gl.getExtension("WEBGL_debug_renderer_info");
    const renderer = gl.getParameter(about?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    this.isSoftware = /swiftshader|llvmpipe/i.test(renderer);
  }

  /** @param {HTMLImageElement} grain */
  setWood(grain) {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, this.#wood);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, gl.RED, gl.UNSIGNED_BYTE, grain);
  }

  /** @param {Sight} sight @param {number[]} size In CSS pixels. @param {Shot} shot */
  draw(sight, size, { pieces, shade, footprint, mat = [0, 0, GRID, GRID] }) {
    const gl = this.#gl, w = gl.drawingBufferWidth, h = gl.drawingBufferHeight, scale = w / size[0];
    gl.viewport(0, 0, w, h);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    for (const test of [gl.DEPTH_TEST, gl.CULL_FACE, gl.BLEND]) gl.disable(test);
    gl.bindVertexArray(null);
    const corner = sight.towards([0, 0]).map((n) => n * scale);
    const rays = [...sight.right, ...sight.up.map((n) => -n), ...corner];
    /** @type {(shader: string, picture: WebGLTexture, points: number[][], more: Values) => void} */
    const onTheTable = (shader, picture, points, more) => {
      const [[x0, y0], [x1, y1]] = bounds(points);
      const in_rect = [x0 + x1, y0 + y1, x1 - x0, y1 - y0].map((n) => n * scale / 2);
      const area = [0, h, w, -h];
      this.#use("quad", shader, { area, eye: sight.eye, rays, in_rect, in_turn: 0, ...more });
      gl.bindTexture(gl.TEXTURE_2D, picture);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    };
    const eye = minus(sight.eye, [mat[0], 0, mat[1]]);
    const top = decor.mat ? "tabletop_printed" : "tabletop";
    onTheTable(top, this.#wood, [[0, 0], size], { eye, in_style: mat.slice(2), ...decor.mat });
    gl.enable(gl.BLEND);
    for (const cubes of [shade, footprint].filter((cubes) => cubes.length)) {
      const { origin: [x, , z], size: [wide, , deep], floor } = this.#light(cubes);
      const rim = cornersOf([x, 0, z], [x + wide, 0, z + deep]).map((at) => sight.project(at));
      const in_tint = [1, 1, 1, cubes === shade ? 1 : FOOTPRINT_OPACITY];
      onTheTable("shadow", floor, rim, { in_style: [x, z, wide, deep], in_tint });
    }
    this.#drawPieces(sight, size, pieces, shade);
  }

  /**
   * Returns a picture of one piece, with a cube at most `most` pixels across.
   * @param {Piece} piece @param {number[]} angles @param {number[]} size @param {number} most
   */
  thumbnail(piece, angles, size, most) {
    const sight = fitted(piece.cubes, angles, size, most);
    const draw = () => offScreen(this.#gl, size, () => this.#drawPieces(sight, size, [piece], []));
    return this.#thumbnails.get(JSON.stringify([piece, angles, size, most, decor.finish]), draw);
  }

  /** @param {Sight} sight @param {number[]} size @param {Piece[]} pieces @param {Cubes} shade */
  #drawPieces(sight, size, pieces, shade) {
    const gl = this.#gl;
    for (const test of [gl.DEPTH_TEST, gl.CULL_FACE, gl.BLEND]) gl.enable(test);
    for (const piece of pieces) {
      const { cubes, finish, opacity = 1 } = piece,
        solid = solidShader(finish),
        isSolid = Boolean(solid);
      const light = piece.shaded && shade.length ? this.#light(shade) : this.#sun;
      const key = `${isSolid} ${cubes}`, shader = solid ?? "ghost";
      const mesh = this.#meshes.get(key, () => uploaded(gl, meshOf(cubes, isSolid)));
      gl.bindTexture(gl.TEXTURE_2D_ARRAY, light.volume);
      if (piece.aside) gl.clear(gl.DEPTH_BUFFER_BIT);
      this.#use("piece", shader, {
        lens: sight.lens(size, piece.aside),
        eye: sight.eye,
        pose: piece.pose ?? AT_REST,
        ...light.placing,
        in_tint: piece.tint,
        in_corner: bounds(cubes)[0],
        in_mark: piece.mark ?? 0,
        finish,
      });
      for (const isHidden of piece.xRay ? [true, false] : [false]) {
        gl.depthFunc(isHidden ? gl.GREATER : gl.LESS);
        gl.depthMask(!isHidden);
        this.#use("piece", shader, { opacity: opacity * (isHidden ? X_RAY_OPACITY : 1) });
        mesh.draw();
      }
    }
  }

  /** @param {string} vertex @param {string} fragment @param {Values} values */
  #use(vertex, fragment, values) {
    this.#programs.get(fragment, () => program(this.#gl, vertex, fragment))(values);
  }

  /** @param {Cubes} cubes */
  #light(cubes) {
    return this.#lights.get(`${cubes}`, () => {
      const { samples, ...light } = lightAround(cubes);
      const floor = this.#grey([samples[0], samples[2]], light.floor);
      return { ...light, floor, volume: this.#volume(samples, light.volume) };
    });
  }

  /** @param {number[]} size @param {Uint8Array} texels */
  #volume([w, h, d], texels) {
    const gl = this.#gl, made = texture(gl, gl.TEXTURE_2D_ARRAY);
    gl.texImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.RGBA8, w, d, h, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    return made;
  }

  /** @param {number[]} size @param {Uint8Array} texels @param {number} [wrap] */
  #grey([w, h], texels, wrap) {
    const gl = this.#gl, made = texture(gl, gl.TEXTURE_2D, wrap);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, w, h, 0, gl.RED, gl.UNSIGNED_BYTE, texels);
    return made;
  }
}
