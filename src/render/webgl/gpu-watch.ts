/** A GPU that takes longer than this over the land cuts corners while the picture moves. */
const SLOW_FRAME_MS = 70;
const POLL_MS = 4;

/** Knows whether the GPU has finished the last frame, and whether it is a slow one, without ever waiting for it. */
export class GpuWatch {
  busy = false;
  private readonly gl: WebGL2RenderingContext;
  /** The last few whole frames. The quickest counts, since the others may have compiled a shader. */
  private framesMs = [0, 0];
  private timer = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  get frameMs(): number {
    return Math.min(...this.framesMs);
  }

  get slow(): boolean {
    return this.frameMs > SLOW_FRAME_MS;
  }

  /** Call after each frame. `whole` is true if it drew all the land at full resolution. */
  follow(whole: boolean): void {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    const sentMs = performance.now();
    const poll = (): void => {
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
        this.timer = window.setTimeout(poll, POLL_MS);
        return;
      }
      if (whole) this.framesMs = [...this.framesMs.slice(-2), performance.now() - sentMs];
      gl.deleteSync(fence);
      this.busy = false;
    };
    gl.flush();
    this.busy = true;
    this.timer = window.setTimeout(poll, POLL_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.busy = false;
  }
}
