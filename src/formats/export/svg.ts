import { strFromU8 } from 'fflate';
import { FACES, type Face, FONT_FAMILY } from '../../atlas/fonts.ts';
import { drawPage } from '../../atlas/page.ts';
import type { MapView } from '../../world/view.ts';
import type { Exporter, ExportTools } from './exporter.ts';
import type { ExportOptions } from './options.ts';
import { checkSize, formatSize, LARGEST_PAGE, type PicturePlan, partOf, planPicture } from './picture.ts';

async function fontRule(face: Face, tools: ExportTools): Promise<string> {
  const { weight, italic } = FACES[face];
  const source = `url(data:font/ttf;base64,${btoa(strFromU8(await tools.font(face), true))})`;
  const style = italic ? 'italic' : 'normal';
  return `@font-face{font-family:${FONT_FAMILY};font-weight:${weight};font-style:${style};src:${source}}`;
}

function planSvg(view: MapView, options: ExportOptions): PicturePlan {
  const plan = planPicture(view, options);
  checkSize(plan, LARGEST_PAGE, 'an SVG', 'Make it smaller: it will still be sharp at any size.');
  return plan;
}

export const sizeOfSvg = (view: MapView, options: ExportOptions): string => formatSize(planSvg(view, options));

/** The fonts go with it: labels are placed by their widths, and would collide in another face. */
export const exportSvg: Exporter = async ({ report: { view }, options, tools, fileName }) => {
  const { page, width, height } = planSvg(view, options);
  const rules = await Promise.all((Object.keys(FACES) as Face[]).map((face) => fontRule(face, tools)));
  const svg = partOf(drawPage(view, page).svg, 0, 0, width, height);
  return [{ name: fileName, data: svg.replace(/<\/svg>\s*$/, `<style>${rules.join('')}</style></svg>\n`) }];
};
