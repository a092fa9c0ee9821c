// @ts-check
// The plumbing of WebGL 2: the game's programs, and textures and meshes that are kept for a while.

import { SHADERS } from "./game.js";

/** @typedef {WebGL2RenderingContext} GL */
/** @typedef {Record<string, number | number[]>} Values */

const HEADER = "#version 300 es\nprecision highp float; precision highp int;" +
  " precision highp sampler2DArray;\n";
const ATTRIBUTES = ["in_position", "in_normal"];

/** Keeps the values that were used last, and disposes of the others. @template T */
export class Cache {
  /** @type {Map<string, T>} */ #kept = new Map();

  /** @param {number} most @param {(value: T) => void} dispose */
  constructor(most, dispose = () => {}) {
    this.most = most;
    this.dispose = dispose;
  }

  /** @param {string} key @param {() => T} make */
  get(key, make) {
    const value = this.#kept.get(key) ?? make();
    this.#kept.delete(key);
    this.#kept.set(key, value);
    if (this.#kept.size > this.most) {
      const [[oldest, unused]] = this.#kept;
      this.#kept.delete(oldest);
      this.dispose(unused);
    }
    return value;
  }
}

/** @type {(name: string) => string} */
const source = (name) => SHADERS[name].replace(/#include "(.+)"/g, (_, other) => source(other));

/**
 * Compiles two of the game's shaders. The result puts them to use, with these uniforms and
 * constant attributes.
 * @type {(gl: GL, vertex: string, fragment: string) => (values: Values) => void}
 */
export function program(gl, vertex, fragment) {
  const linked = gl.createProgram();
  const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].flatMap((k) => gl.createShader(k) ?? []);
  shaders.forEach((shader, i) => {
    gl.shaderSource(shader, HEADER + source(i ? `${fragment}.frag` : `${vertex}.vert`));
    gl.compileShader(shader);
    gl.attachShader(linked, shader);
  });
  ATTRIBUTES.forEach((name, i) => gl.bindAttribLocation(linked, i, name));
  gl.linkProgram(linked);
  if (!gl.getProgramParameter(linked, gl.LINK_STATUS) && !gl.isContextLost()) {
    const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
    throw new Error([fragment, ...logs, gl.getProgramInfoLog(linked)].join("\n"));
  }
  /** @type {Record<string, (value: number[]) => void>} */
  const setters = {};
  for (let i = 0; i < gl.getProgramParameter(linked, gl.ACTIVE_UNIFORMS); i++) {
    const { name = "", type = 0 } = gl.getActiveUniform(linked, i) ?? {};
    const at = gl.getUniformLocation(linked, name);
    setters[name] = (value) => {
      if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(at, false, value);
      else if (type === gl.FLOAT_MAT3) gl.uniformMatrix3fv(at, false, value);
      else if (type === gl.FLOAT_VEC4) gl.uniform4fv(at, value);
      else if (type === gl.FLOAT_VEC3) gl.uniform3fv(at, value);
      else if (type === gl.FLOAT) gl.uniform1fv(at, value);
      else if (type === gl.UNSIGNED_INT_VEC2) gl.uniform2uiv(at, value);
      else gl.uniform1iv(at, value);
    };
  }
  for (let i = 0; i < gl.getProgramParameter(linked, gl.ACTIVE_ATTRIBUTES); i++) {
    const name = gl.getActiveAttrib(linked, i)?.name ?? "", at = gl.getAttribLocation(linked, name);
    setters[name] = ([x, y = 0, z = 0, w = 0]) => gl.vertexAttrib4f(at, x, y, z, w);
  }
  return (values) => {
    gl.useProgram(linked);
    for (const [name, value] of Object.entries(values)) setters[name]?.([value].flat());
  };
}

/** @param {GL} gl @param {number} target @param {number} wrap */
export function texture(gl, target, wrap = gl.CLAMP_TO_EDGE) {
  const made = gl.createTexture();
  gl.bindTexture(target, made);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(target, axis, wrap);
  return made;
}

/** @param {GL} gl @param {{vertices: number[], triangles: number[]}} mesh */
export function uploaded(gl, { vertices, triangles }) {
  const array = gl.createVertexArray(), buffers = [gl.createBuffer(), gl.createBuffer()];
  gl.bindVertexArray(array);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffers[0]);
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(vertices), gl.STATIC_DRAW);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers[1]);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(triangles), gl.STATIC_DRAW);
  ATTRIBUTES.forEach((_, i) => {
    gl.enableVertexAttribArray(i);
    gl.vertexAttribPointer(i, 3, gl.FLOAT, false, 24, 12 * i);
  });
  return {
    draw() {
      gl.bindVertexArray(array);
      gl.drawElements(gl.TRIANGLES, triangles.length, gl.UNSIGNED_SHORT, 0);
    },
    dispose() {
      gl.deleteVertexArray(array);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
    },
  };
}

/**
 * Draws into a clear picture with smooth edges, and returns its pixels.
 * @param {GL} gl @param {number[]} size @param {() => void} draw
 */
export function offScreen(gl, [w, h], draw) {
  const samples = Math.min(4, gl.getParameter(gl.MAX_SAMPLES));
  /** @type {(samples: number, format: number, attachment: number) => WebGLRenderbuffer} */
  function attach(samples, format, attachment) {
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, w, h);
    gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    return buffer;
  }
  const rough = gl.createFramebuffer(), smooth = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, rough);
  const buffers = [
    attach(samples, gl.RGBA8, gl.COLOR_ATTACHMENT0),
    attach(samples, gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT),
  ];
  gl.viewport(0, 0, w, h);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  draw();
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, smooth);
  buffers.push(attach(0, gl.RGBA8, gl.COLOR_ATTACHMENT0));
  gl.blitFramebuffer(0, 0, w, h, 0, 0, w, h, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.FRAMEBUFFER, smooth);
  const pixels = new Uint8Array(4 * w * h), image = new globalThis.ImageData(w, h);
  gl.readPixels(0, 0, w, h, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  // An image starts at the top, and its colours are not multiplied by their opacity.
  pixels.forEach((value, i) => {
    const at = i + 4 * w * (h - 1 - 2 * Math.floor(i / (4 * w)));
    image.data[at] = i % 4 === 3 ? value : 255 * value / pixels[i | 3];
  });
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  for (const buffer of buffers) gl.deleteRenderbuffer(buffer);
  for (const target of [rough, smooth]) gl.deleteFramebuffer(target);
  return image;
}
