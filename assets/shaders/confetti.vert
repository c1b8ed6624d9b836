#version 150
uniform float time;
uniform float aspect;
in vec2 corner;
in vec3 flight; // the first speed across and up, and the spin
in vec3 paint;
out vec3 tint;

void main() {
    float travelled = 1.0 - exp(-3.0 * time);
    vec2 centre = flight.xy * travelled + vec2(0.0, 0.35 - 0.55 * time * time);
    float angle = flight.z * (time + 1.0);
    vec2 scrap = corner * vec2(0.022, 0.013 * cos(angle * 1.7));
    scrap = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * scrap;
    tint = paint;
    gl_Position = vec4((centre + scrap) / vec2(aspect, 1.0), 0.0, 1.0);
}
