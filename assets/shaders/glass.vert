#version 150
// The outer faces of some cubes. They stand a little inside, so that they never fight with a piece's.
uniform mat4 camera;
uniform mat4 model;
uniform vec3 light;
in vec3 cube;
in vec3 side;
in vec4 bends; // at the left, lower, right and upper edge: 1 for an outer edge, 0 for none, -1 for an inner
in vec2 corner;
out vec4 toEdges;
flat out vec4 bent;
out float sheen;

const float INSET = 0.025;

void main() {
    vec4 reach = 0.5 - INSET * bends;
    vec2 spot = mix(-reach.xy, reach.zw, corner * 0.5 + 0.5);
    vec4 world = model * vec4(cube + mat3(side.zxy, abs(side.yzx), side) * vec3(spot, 0.5 - INSET), 1.0);
    toEdges = reach + vec4(spot, -spot);
    bent = abs(bends);
    sheen = 0.2 + 0.7 * max(dot(side, light), 0.0);
    gl_Position = camera * world;
}
