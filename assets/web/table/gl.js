// Shader programs, meshes and textures of one WebGL context.

/** @typedef {Record<string, number | number[]>} Uniforms */

export class Program {
  /** @param {WebGL2RenderingContext} gl @param {[string, string]} sources @param {Record<string, number>} attributes their sizes */
  constructor(gl, sources, attributes) {
    this.gl = gl;
    this.attributes = attributes;
    this.id = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((kind, index) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, sources[index]);
      gl.compileShader(shader);
      gl.attachShader(this.id, shader);
      return shader;
    });
    Object.keys(attributes).forEach((name, index) => gl.bindAttribLocation(this.id, index, name));
    gl.linkProgram(this.id);
    if (!gl.getProgramParameter(this.id, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [gl.getProgramInfoLog(this.id), ...shaders.map((each) => gl.getShaderInfoLog(each))];
      throw new Error(logs.join("\n"));
    }
    /** @type {Record<string, WebGLUniformLocation | null>} */
    this.places = {};
    /** @type {Uniforms} */
    this.values = {};
  }

  /** @param {Uniforms} uniforms */
  use(uniforms) {
    const { gl } = this;
    gl.useProgram(this.id);
    for (const [name, value] of Object.entries(uniforms)) {
      if (this.values[name] === value) continue;
      this.values[name] = value;
      const place = (this.places[name] ??= gl.getUniformLocation(this.id, name));
      if (typeof value === "number") gl.uniform1f(place, value);
      else if (value.length === 16) gl.uniformMatrix4fv(place, false, value);
      else gl[`uniform${/** @type {2 | 3 | 4} */ (value.length)}fv`](place, value);
    }
  }
}

export class Mesh {
  /** @param {Program} program @param {number[][][]} parts the vertices of each */
  constructor({ gl, attributes }, parts) {
    const vertices = parts.flat();
    this.gl = gl;
    /** Where each part begins, and where the last one ends. */
    this.starts = [0];
    parts.forEach((part, index) => this.starts.push(this.starts[index] + part.length));
    this.id = gl.createVertexArray();
    gl.bindVertexArray(this.id);
    this.buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(vertices.flat()), gl.STATIC_DRAW);
    let offset = 0;
    Object.values(attributes).forEach((size, index) => {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, size, gl.FLOAT, false, 4 * (vertices[0]?.length ?? 0), 4 * offset);
      offset += size;
    });
  }

  /** Neighbouring parts go in one call. @param {boolean[]} only which parts */
  draw(only = this.starts.slice(1).map(() => true)) {
    const { gl, starts } = this;
    gl.bindVertexArray(this.id);
    let from = 0;
    only.forEach((wanted, part) => {
      if (!wanted) from = starts[part + 1];
      else if (!only[part + 1] && starts[part + 1] > from)
        gl.drawArrays(gl.TRIANGLES, from, starts[part + 1] - from);
    });
  }

  delete() {
    this.gl.deleteVertexArray(this.id);
    this.gl.deleteBuffer(this.buffer);
  }
}

/** @param {WebGL2RenderingContext} gl @param {TexImageSource} image @param {boolean} repeats */
export function texture(gl, image, repeats = false) {
  const made = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, made);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
    gl.texParameteri(gl.TEXTURE_2D, axis, repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  }
  return made;
}
