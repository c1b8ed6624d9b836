// A copy of what rests on the table, so that a drag draws only the piece in hand.

export class Backup {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.texture = gl.createTexture();
    this.buffer = gl.createFramebuffer();
    this.smooth = gl.getContextAttributes()?.antialias;
    this.size = "";
  }

  /** @param {number[]} rect left, bottom, width and height, within the canvas */
  keep([x, y, width, height]) {
    const { gl } = this;
    const [across, up] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    if (this.size !== `${across} ${up}`) {
      this.size = `${across} ${up}`;
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, across, up, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    }
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, x, y, width, height);
  }

  /** @param {number[]} rect @param {(image: WebGLTexture) => void} draw for a multisampled canvas, into which nothing can be copied */
  restore([x, y, width, height], draw) {
    const { gl } = this;
    if (this.smooth) return draw(this.texture);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.buffer);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
    const [right, top] = [x + width, y + height];
    gl.blitFramebuffer(x, y, right, top, x, y, right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    return gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }
}
