import { PALETTE } from '../../atlas/palette.ts';
import { RELIEF_STRENGTH } from '../../atlas/relief.ts';
import { GLSL_CORNER, GLSL_LATTICE, glslColour, glslFloat } from './lattice.ts';

export const GROUND_VERTEX = `${GLSL_CORNER}
in vec2 aPosition;

uniform vec4 uSight; // the part of the screen that the map takes

void main() { placeCorner(mix(uSight.xy, uSight.zw, 0.5 + 0.5 * aPosition)); }
`;

const COMMON = `${GLSL_LATTICE}
uniform vec4 uStyle; // the grid's opacity, the relief's strength, the width of the blend between hexes, of inked lines

vec3 colourOf(ivec2 hex) { return vec3(ivec3(hex.x, hex.x >> 8, hex.x >> 16) & 255); }

vec3 having(ivec3 words, int flag) { return vec3(words & flag) * (1.0 / float(flag)); }

vec3 shaded(vec3 colour, float shade) {
  float strength = (shade - 128.0) * uStyle.y * ${glslFloat(RELIEF_STRENGTH / 127)};
  return mix(colour, mix(${glslColour(PALETTE.shadow)}, ${glslColour(PALETTE.sunlight)}, step(0.0, strength)), abs(strength));
}
`;

// Software WebGL runs both sides of every branch, so hexes too small to have edges get a plainer shader of their own.
export const FAR_GROUND_FRAGMENT = `${COMMON}
void main() {
  Corner corner = cornerHere();
  vec3 w = corner.weights;
  ivec2 a = hexAt(corner.a), b = hexAt(corner.b), c = hexAt(corner.c);
  ivec3 words = ivec3(a.y, b.y, c.y);
  vec3 colour = mat3(colourOf(a), colourOf(b), colourOf(c)) * (w * (1.0 / 255.0));
  colour = shaded(mix(colour, deadened(vec4(colour, 1.0)).rgb, dot(w, having(words, DEAD))), dot(w, vec3(words & 255)));
  float sea = dot(w, having(words, SEA));
  float coast = sea * (dot(w, having(words, GROUND)) - sea);
  outColour = vec4(mix(colour, ${glslColour(PALETTE.coast)}, 2.2 * coast), 1.0);
}
`;

export const GROUND_FRAGMENT = `${COMMON}
void main() {
  Corner corner = cornerHere();
  vec3 w = corner.weights;
  ivec2 a = hexAt(corner.a), b = hexAt(corner.b), c = hexAt(corner.c);
  ivec3 words = ivec3(a.y, b.y, c.y);
  vec3 ground = having(words, GROUND), sea = having(words, SEA), onMap = having(words, ON_MAP), land = ground - sea;
  float halfPx = 0.5 * uScale.x, top = most(w);
  float edgePx = halfPx * (2.0 * top - 1.0 + min(w.x, min(w.y, w.z)));

  // How far this pixel lies inside the edge between two kinds of hex.
  vec3 l = w * land, s = w * sea;
  float landTop = most(l), seaTop = most(s), blankTop = most(w - w * ground);
  float groundPx = halfPx * (max(landTop, seaTop) - blankTop);
  // Comparing lengths in place of largest weights rounds the corners off a coast. Close up, it keeps to the hexes.
  float coastPx = halfPx * mix(landTop - seaTop, length(l) - length(s), min(1.0, 24.0 / uScale.x));
  float onGround = step(0.0, groundPx), inMap = step(top - 0.5 / halfPx, most(w * onMap));
  float hasCoast = most(land) * most(sea) * onGround;

  // Like a wash, each hex's colour runs a little into its neighbours', but never over a coast or off the ground.
  vec3 side = mix(sea, land, step(0.0, coastPx));
  side = mix(1.0 - ground, side, onGround);
  vec3 blend = max(w - most(w * side) + uStyle.z, 0.0) * w * side + 1e-9;
  vec3 colour = mat3(colourOf(a), colourOf(b), colourOf(c)) * (blend / (255.0 * (blend.x + blend.y + blend.z)));
  colour = mix(colour, deadened(vec4(colour, 1.0)).rgb, ramp(0.4, 0.6, dot(w, having(words, DEAD))) * onGround);
  colour = shaded(colour, 128.0 + dot(w * side, vec3(words & 255) - 128.0));

  float shore = hasCoast * step(coastPx, 0.0) * ramp(-min(0.9 * halfPx, 18.0), 0.0, coastPx);
  float border = max(hasCoast * stroke(coastPx, uStyle.w), 0.8 * most(ground) * most(1.0 - ground) * stroke(groundPx, uStyle.w));
  colour = mix(colour, ${glslColour(PALETTE.coast)}, max(0.16 * shore * shore, 0.9 * border));
  colour = mix(colour, ${glslColour(PALETTE.grid)}, uStyle.x * stroke(edgePx, 1.0) * inMap);

  // The clouds' finest octave is the grain of the paper.
  float grain = textureLod(uPatterns, vTile * 0.5, 0.0).r - 0.5;
  outColour = vec4(colour * (1.0 + 0.09 * grain * inMap), 1.0);
}
`;
