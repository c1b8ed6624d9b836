#version 150
// The shadow of one cube on one face: a blurred square that falls away from the lamp, and another straight
// behind the cube, where it keeps off the sky. The face shrinks to what they cover, and mostly to nothing.
uniform mat4 camera;
uniform mat4 model;    // of the cubes that cast shadows
uniform mat4 receiver; // of the faces
uniform vec3 light;    // towards the lamp
uniform vec2 darkness; // of the two squares
in vec3 cube;
in vec3 side;
in vec4 bends; // as in glass.vert; far below -1 for the table, which stays where it is
in vec3 caster;
in vec2 corner;
out vec4 offsets; // from the middles of the two squares, in cubes
flat out vec4 look; // the first one's blur along x and y, and the darkness of each

const float SKY_BLUR = 0.3;

void main() {
    mat4 frame = bends.x < -2.0 ? mat4(1.0) : receiver;
    float size = length(model[0].xyz), faceSize = length(frame[0].xyz);
    mat3 axes = mat3(frame) * mat3(side.zxy, abs(side.yzx), side) / faceSize;
    vec3 middle = (frame * vec4(cube + 0.504 * side, 1.0)).xyz;
    vec3 centre = ((model * vec4(caster, 1.0)).xyz - middle) * axes / size, way = light * axes;

    float far = centre.z / max(way.z, 0.2), inFront = smoothstep(0.0, 0.45, centre.z);
    vec2 fallen = centre.xy - way.xy * far;
    look = vec4(
        min(0.07 + 0.03 * far + 0.4 * abs(way.xy), 0.45),
        inFront * darkness.x * smoothstep(0.2, 0.6, way.z) / (0.9 + 0.2 * abs(far)),
        inFront * darkness.y * smoothstep(0.0, 0.5, 1.0 - centre.z)
    );

    vec4 none = vec4(1e3, 1e3, -1e3, -1e3), outward = vec4(-1.0, -1.0, 1.0, 1.0);
    vec4 one = look.z > 0.0 ? fallen.xyxy + outward * (0.5 + look.xyxy) : none;
    vec4 other = look.w > 0.0 ? centre.xyxy + outward * (0.5 + SKY_BLUR) : none;
    vec4 face = outward * (0.5 - 0.03 * bends) * faceSize / size;
    vec2 low = clamp(min(one.xy, other.xy), face.xy, face.zw), high = clamp(max(one.zw, other.zw), low, face.zw);
    vec2 spot = corner.x < 0.0 ? low : high;
    spot.y = corner.y < 0.0 ? low.y : high.y;
    offsets = spot.xyxy - vec4(fallen, centre.xy);
    gl_Position = camera * vec4(middle + axes * vec3(spot * size, 0.0), 1.0);
}
