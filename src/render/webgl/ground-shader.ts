import { PALETTE } from '../../atlas/palette.ts';
import { RELIEF_STRENGTH } from '../../atlas/relief.ts';
import { VARIANTS } from '../../atlas/symbols/terrain.ts';
import { TERRAINS } from '../../world/terrain.ts';
import { GLSL_HEAD, GLSL_LATTICE, glslColour, glslFloat } from './lattice.ts';

export const GROUND_VERTEX = `${GLSL_HEAD}
in vec2 aPosition;
uniform vec4 uScale;
out vec2 vPixel;

void main() {
  vPixel = aPosition * uScale.zw;
  gl_Position = vec4(aPosition.x, -aPosition.y, 0.0, 1.0);
}
`;

// Software WebGL runs both sides of every branch, so this is kept to five texture reads and plain arithmetic.
export const GROUND_FRAGMENT = `${GLSL_HEAD}${GLSL_LATTICE}
in vec2 vPixel;
uniform sampler2D uSymbols;
uniform vec4 uSymbolOrigin; // as uOrigin, on the symbols' lattice
uniform vec4 uSymbol;       // pixels a cell, pixels a symbol, opacity, 1 if cells are finer than hexes
uniform vec4 uStyle;        // grid opacity, relief strength, width of the blend between hexes, roundness of coasts

vec3 colourOf(uvec2 hex) { return vec3(uvec3(hex.x, hex.x >> 8, hex.x >> 16) & 255u) / 255.0; }

vec3 having(uvec3 words, uint flag) { return vec3(notEqual(words & flag, uvec3(0))); }

// Close up, a hex is strewn with small symbols on a finer lattice, clear of its edges.
vec4 symbolAt(uint word, vec2 fromHexPx) {
  vec2 axial = uSymbolOrigin.zw + toAxial(vPixel / uSymbol.x);
  vec2 centre = nearestOf(cornerAt(axial));
  vec2 fromCellPx = fromAxial(axial - centre) * uSymbol.x;
  float lot = hash(centre + uSymbolOrigin.xy);
  vec2 reach = abs(turned(fromHexPx - fromCellPx));
  float room = 0.5 * uScale.x - max(reach.y, reach.x * LINE_STEP + 0.5 * reach.y);
  float shown = mix(1.0, step(lot, 0.42) * step(0.45 * uSymbol.x, room), uSymbol.w);
  float variant = mix(float((word >> 12) & 15u), floor(fract(lot * 17.0) * ${VARIANTS}.0), uSymbol.w);
  vec2 nudge = (fract(lot * vec2(53.0, 131.0)) - 0.5) * (uSymbol.x - uSymbol.y) * 0.7 * uSymbol.w;
  vec2 box = clamp((fromCellPx - nudge) / uSymbol.y + 0.5, 0.0, 1.0);
  vec2 slot = vec2(float((word >> 8) & 15u), variant);
  float fits = step(max(abs(box.x - 0.5), abs(box.y - 0.5)), 0.485) * float((word & GROUND) != 0u);
  return textureLod(uSymbols, (slot + box) / vec2(${TERRAINS.length}, ${VARIANTS}), 0.0) * (shown * fits * uSymbol.z);
}

void main() {
  float hexPx = uScale.x;
  vec2 axial = uOrigin.zw + toAxial(vPixel / hexPx);
  Corner corner = cornerAt(axial);
  vec3 w = corner.weights;
  uvec2 a = hexAt(corner.a), b = hexAt(corner.b), c = hexAt(corner.c);
  uvec3 words = uvec3(a.y, b.y, c.y);
  mat3 colours = mat3(colourOf(a), colourOf(b), colourOf(c));
  uint word = w.x >= max(w.y, w.z) ? a.y : w.y >= w.z ? b.y : c.y;
  float top = most(w);
  float edgePx = 0.5 * hexPx * (2.0 * top - 1.0 + min(w.x, min(w.y, w.z)));
  vec2 tile = uPattern.xy + vPixel * uPattern.z;
  float mottle = textureLod(uPatterns, tile * 0.5, 0.0).r - 0.5;

  vec3 ground = having(words, GROUND), sea = having(words, SEA), land = ground - sea;
  float groundPx = 0.5 * hexPx * (most(w * ground) - most(w - w * ground));
  vec3 onMap = having(words, ON_MAP);
  float mapPx = 0.5 * hexPx * (most(w * onMap) - most(w - w * onMap));

  // Comparing lengths in place of largest weights rounds the corners off the coast.
  float coast = mix(most(w * land) - most(w * sea), length(w * land) - length(w * sea), uStyle.w);
  float coastPx = 0.5 * hexPx * coast;
  float hasCoast = most(land) * most(sea);

  // Like a wash, each hex's colour runs a little into its neighbours', but never over a coast.
  vec3 landWeights = land * max(w - most(w * land) + uStyle.z, 0.0) * w + 1e-9;
  vec3 seaWeights = sea * max(w - most(w * sea) + uStyle.z, 0.0) * w + 1e-9;
  vec3 landColour = colours * (landWeights / dot(landWeights, vec3(1)));
  vec3 seaColour = colours * (seaWeights / dot(seaWeights, vec3(1)));

  float dead = ramp(0.42, 0.58, dot(w, having(words, DEAD)));
  landColour = mix(landColour, deadGround(tile), dead);
  float shade = dot(w, vec3(words & 255u) - 128.0) / 127.0 * uStyle.y * ${glslFloat(RELIEF_STRENGTH)};
  landColour = mix(landColour, shade > 0.0 ? ${glslColour(PALETTE.sunlight)} : ${glslColour(PALETTE.shadow)}, abs(shade));
  float shorePx = min(0.45 * hexPx, 16.0);
  float shore = hasCoast * ramp(-shorePx, 0.0, coastPx);
  seaColour = mix(seaColour, ${glslColour(PALETTE.coast)}, 0.2 * shore * shore);
  vec3 colour = mix(seaColour, landColour, mix(most(land), inside(coastPx), hasCoast));

  vec4 symbol = symbolAt(word, fromAxial(axial - nearestOf(corner)) * hexPx) * (1.0 - dead);
  colour = colour * (1.0 - symbol.a) + symbol.rgb;
  float inkPx = clamp(0.6 + hexPx * 0.035, 0.7, 2.2);
  colour = mix(colour, ${glslColour(PALETTE.coast)}, hasCoast * stroke(coastPx, inkPx) * ramp(0.0, 7.0, hexPx) * 0.9);

  vec3 blank = mix(${glslColour(PALETTE.paper)}, ${glslColour(PALETTE.unexplored)}, most(onMap) * inside(mapPx));
  colour = mix(blank, colour, most(ground) * mix(inside(groundPx), 1.0, ground.x * ground.y * ground.z));
  colour = mix(colour, ${glslColour(PALETTE.grid)}, uStyle.x * stroke(edgePx, 1.0) * float((word & ON_MAP) != 0u));
  float border = most(onMap) * most(1.0 - onMap) * stroke(mapPx, inkPx);
  border = max(border, 0.6 * most(ground) * most(1.0 - ground) * stroke(groundPx, inkPx));
  colour = mix(colour, ${glslColour(PALETTE.faintInk)}, 0.8 * border);

  float grain = hash(floor(fract(tile) / uPattern.z)) - 0.5;
  outColour = vec4(colour * (1.0 + 0.085 * mottle + 0.028 * grain), 1.0);
}
`;
