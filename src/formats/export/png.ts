import { drawPage } from '../../atlas/page.ts';
import { InputError } from '../../world/input-error.ts';
import { formatCount } from '../../world/limits.ts';
import type { MapView } from '../../world/view.ts';
import type { Exporter, ExportFile, ExportJob } from './exporter.ts';
import type { ExportOptions } from './options.ts';
import { checkSize, formatSize, LARGEST_PAGE, type PicturePlan, partOf, planPicture } from './picture.ts';
import { pngOfStrips } from './png-stream.ts';

const ONE_PNG = { sidePx: 32_000, megapixels: 400 };
const MOST_TILES = 400;
/** A larger picture is drawn a strip at a time, so that memory does not grow with it. */
const STRIP_PIXELS = 24_000_000;

/** A rectangle of an SVG as a PNG; by default its top left. */
export async function svgToPng(
  job: ExportJob,
  svg: string,
  width: number,
  height: number,
  [left, top] = [0, 0],
): Promise<Uint8Array> {
  const stripHeight = Math.floor(STRIP_PIXELS / width);
  if (height <= stripHeight) return job.tools.png(partOf(svg, left, top, width, height));
  async function* strips(): AsyncGenerator<Uint8Array> {
    for (let row = 0; row < height; row += stripHeight) {
      await job.progress('Drawing', row, height);
      yield await job.tools.pixels(partOf(svg, left, top + row, width, Math.min(stripHeight, height - row)));
    }
  }
  return pngOfStrips(width, height, strips());
}

function planPng(view: MapView, options: ExportOptions): PicturePlan & { across: number; down: number } {
  const plan = planPicture(view, options);
  const { tilePx } = options;
  if (tilePx === null) {
    checkSize(plan, ONE_PNG, 'one PNG', 'Make it smaller, crop it, or cut it into tiles.');
    return { ...plan, across: 1, down: 1 };
  }
  checkSize(plan, LARGEST_PAGE, 'tiles', 'Make it smaller, or crop it.');
  const [across, down] = [Math.ceil(plan.width / tilePx), Math.ceil(plan.height / tilePx)];
  if (across * down <= MOST_TILES) return { ...plan, across, down };
  throw new InputError(`that would be ${formatCount(across * down)} tiles; the limit is ${MOST_TILES}.`);
}

export function sizeOfPng(view: MapView, options: ExportOptions): string {
  const plan = planPng(view, options);
  return formatSize(plan) + (options.tilePx === null ? '' : `, in ${plan.across} x ${plan.down} tiles`);
}

export const exportPng: Exporter = async (job) => {
  const { page, width, height, across, down } = planPng(job.report.view, job.options);
  const { svg } = drawPage(job.report.view, page);
  const { tilePx } = job.options;
  if (tilePx === null) return [{ name: job.fileName, data: await svgToPng(job, svg, width, height) }];

  const tiles: ExportFile[] = [];
  const tileJob = { ...job, progress: (): Promise<void> => job.progress('Drawing', tiles.length, across * down) };
  const count = (index: number, of: number): string => String(index + 1).padStart(String(of).length, '0');
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      await tileJob.progress();
      const [left, top] = [column * tilePx, row * tilePx];
      const [wide, high] = [Math.min(tilePx, width - left), Math.min(tilePx, height - top)];
      const data = await svgToPng(tileJob, svg, wide, high, [left, top]);
      tiles.push({ name: `${job.stem}-r${count(row, down)}-c${count(column, across)}.png`, data });
    }
  }
  return tiles;
};
