#version 150
// One blurred square on the table for each cube. Together they make the piece's soft shadow.
uniform mat4 camera;
uniform mat4 model;
uniform vec3 light;
uniform float strength;
in vec3 position;
in vec2 corner;
out vec2 offset;
out vec2 look; // blur, darkness

void main() {
    vec3 centre = (model * vec4(position, 1.0)).xyz;
    float size = length(model[0].xyz);
    float blur = 0.16 + 0.15 * centre.z;
    offset = corner * (0.55 + blur);
    look = vec2(blur, strength / (1.0 + 0.7 * max(centre.z - 0.5, 0.0)));
    vec2 ground = centre.xy - light.xy / light.z * centre.z * 0.8;
    gl_Position = camera * vec4(ground + offset * size, 0.0, 1.0);
}
